import { inspect } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Bundle, Job, Refusal, read, Secret } from "../src/index.ts";

const job = { name: "erp.sync", action: { type: "command", run: "true" } };
const nested = (levels) => JSON.parse(`${"[".repeat(levels)}${"]".repeat(levels)}`);
const http = (more) => ({ action: { type: "http", url: "http://erp", ...more } });

test("the defaults are filled in", () => {
  expect(read(Job, job)).toMatchObject({
    enabled: true,
    schedules: [],
    queue: "default",
    node: "any",
    overlap: "skip",
    missed: "once",
    onCrash: "report",
    jitter: "0s",
  });
});

test.each(
  [
    [{ shedules: [] }, 'Unknown key "shedules". Did you mean "schedules"?'],
    [{ schedules: [{ corn: "* * * * *" }] }, 'schedules[0]: Unknown key "corn". Did you mean "cron"?'],
    [{ schedules: [{}] }, "schedules[0]: A schedule needs one of"],
    [{ schedules: [{ cron: "* * * * *", every: "5m" }] }, "It has cron and every"],
    [
      { schedules: [{ cron: "* * * * *", afterFinish: true }] },
      'schedules[0].afterFinish: This applies only to "every"',
    ],
    [{ schedules: [{ every: "0s" }] }, "no time at all"],
    [{ name: "a b" }, 'name: "a b" is not a valid name'],
    [{ name: ".." }, "not a valid name"],
    [{ overlap: "skipp" }, 'overlap: "skipp" is not allowed. Did you mean "skip"?'],
    [{ timeout: 30 }, 'timeout: Expected a duration with its unit, such as "90s", but found 30.'],
    [{ timeout: "soon" }, 'timeout: "soon" is not a duration'],
    [{ enabled: "yes" }, 'enabled: Expected true or false, but found "yes".'],
    [{ retry: { attempts: 0 } }, "retry.attempts: 0 is out of range: it must be at least 1."],
    [{ action: undefined }, "action: This is required"],
    [{ action: { type: "htp" } }, 'action.type: "htp" is not allowed. Did you mean "http"?'],
    [{ action: { type: "command" } }, 'needs "run"'],
    [
      { action: { type: "command", run: "x", env: { PORT: 80 } } },
      "action.env.PORT: Expected text, but found 80. Put it in quotes.",
    ],
    [http({ body: "", json: {} }), "It has body and json"],
    [http({ json: nested(50_000) }), "nested more than 32 levels"],
    [{ matrix: { app: ["a", "a"] } }, "matrix.app: A value stands here twice"],
    [{ matrix: { app: [] } }, "at least 1 item"],
    [
      { matrix: Object.fromEntries([..."abcdefghijk"].map((key) => [key, [1, 2]])) },
      "2048 combinations; the most is 1000",
    ],
  ].map(([change, message]) => [message, change]),
)("refuses with: %s", (message, change) => {
  expect(() => read(Job, { ...job, ...change })).toThrow(message);
});

test("a bundle ignores read-only fields and refuses a name that stands twice", () => {
  expect(read(Bundle, { jobs: [{ ...job, nextRunAt: null, revision: 3 }] }).jobs).toEqual([read(Job, job)]);
  expect(() => read(Bundle, { jobs: [job, job] })).toThrow('jobs[1].name: "erp.sync" stands twice');
});

test("any value in any field gives a job or a refusal", async () => {
  const field = fc.constantFrom(...Object.keys(Job.shape));
  const check = (key, value) => {
    try {
      return read(Bundle, { jobs: [{ ...job, [key]: value }] }).jobs.length === 1;
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  await fc.assert(fc.property(field, fc.jsonValue(), check), { seed: 1, numRuns: 2000 });
});

test("a secret cannot be printed or serialised", () => {
  const secret = new Secret("hunter2");
  expect([`${secret}`, JSON.stringify({ secret }), inspect(secret, { showHidden: true })].join()).not.toContain(
    "hunter2",
  );
});
