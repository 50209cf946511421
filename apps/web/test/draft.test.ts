import { expect, test } from "vitest";
import { toJob } from "../src/editor/draft.ts";

test("a new job holds only what was typed, so that the server's defaults apply", () => {
  const job = toJob({ entries: { name: "ping", "action.url": "http://localhost/" }, choices: {} }, []);
  expect(job).toEqual({ name: "ping", schedules: [], action: { type: "http", url: "http://localhost/" } });
});

test("what was typed for another kind of action is left out", () => {
  const entries = { "action.url": "http://localhost/", "action.json": "{", "action.run": "true" };
  expect(toJob({ entries, choices: { type: "command", content: "json" } }, [])).toEqual({
    schedules: [],
    action: { type: "command", run: "true" },
  });
});

test("text that stands for no value is refused at its field", () => {
  const headers = ["1", "2"].map((value) => ["Accept", value]);
  const entries = { params: "{", "retry.attempts": "three", "action.headers": headers };
  expect(() => toJob({ entries, choices: {} }, [])).toThrow(/^action\.headers: .*twice.* params: .* retry\.attempts: /);
});
