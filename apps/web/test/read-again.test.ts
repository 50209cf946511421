import { QueryClient, QueryObserver } from "@tanstack/react-query";
import { expect, onTestFinished, test, vi } from "vitest";
import { readingAgain } from "../src/api/read-again.ts";

function watch(queryKey: string[]) {
  vi.useFakeTimers();
  const client = new QueryClient();
  const answers: ((value: string) => void)[] = [];
  const observer = new QueryObserver(client, {
    queryKey,
    queryFn: () => new Promise((answer) => answers.push(answer)),
  });
  const stop = observer.subscribe(() => {});
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  return { answers, observer, changed: readingAgain(client) };
}

test("changes during a read let it finish, and cause one more", async () => {
  const { answers, observer, changed } = watch(["jobs"]);
  for (const name of ["a", "b", "c"]) changed({ jobs: [name], runs: [], instance: false });
  expect(answers).toHaveLength(1);

  answers[0]?.("first");
  await vi.advanceTimersByTimeAsync(1000);
  expect(observer.getCurrentResult().data).toBe("first");

  answers[1]?.("second");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(observer.getCurrentResult().data).toBe("second");
  expect(answers).toHaveLength(2);
});

test("a change to another job reads nothing", async () => {
  const { answers, changed } = watch(["job", "a"]);
  answers[0]?.("first");
  await vi.advanceTimersByTimeAsync(0);
  changed({ jobs: ["b"], runs: "many", instance: false });
  expect(answers).toHaveLength(1);
  changed({ jobs: "many", runs: [], instance: false });
  expect(answers).toHaveLength(2);
});
