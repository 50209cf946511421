import { focusManager, QueryClient, QueryObserver } from "@tanstack/react-query";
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
  client.mount();
  const stop = observer.subscribe(() => {});
  onTestFinished(() => {
    stop();
    client.unmount();
    focusManager.setFocused(undefined);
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

test("a hundred changes in five seconds read a list about twice a second, and once after the last", async () => {
  const { answers, observer, changed } = watch(["jobs"]);
  for (let step = 0; step < 120; step++) {
    if (step < 100) changed({ jobs: ["a"], runs: [], instance: false });
    answers.at(-1)?.(`step ${step}`);
    await vi.advanceTimersByTimeAsync(50);
  }
  expect(answers.length).toBeLessThan(14);
  expect(observer.getCurrentResult().data).toMatch(/step 1\d\d/);
});

test("a hidden tab reads nothing until it is looked at", async () => {
  const { answers, changed } = watch(["jobs"]);
  answers[0]?.("first");
  focusManager.setFocused(false);
  await vi.advanceTimersByTimeAsync(0);
  changed({ jobs: "many", runs: "many", instance: true });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(answers).toHaveLength(1);
  focusManager.setFocused(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(answers).toHaveLength(2);
});
