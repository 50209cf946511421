import * as fc from "fast-check";
import { expect, test } from "vitest";
import { testApp } from "./test-app.ts";

const TRICKY = [
  "",
  " ",
  "no",
  "null",
  "~",
  "007",
  "1e3",
  "12:30",
  "2027-01-01",
  "<<",
  "a: b",
  "# c",
  "x\r\ny\n",
  "\ttab",
];
const text = fc.oneof(fc.constantFrom(...TRICKY), fc.string({ unit: "grapheme", maxLength: 12 }));
const key = fc.oneof(text, fc.constantFrom("1", "constructor")).filter((it) => it !== "__proto__");
const number = fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true }));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(text, number, fc.boolean(), fc.constant(null)),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(key, tie("json"), { maxKeys: 3 }),
  ),
}));
const some = (fields) => fc.record(fields, { requiredKeys: [] });

const schedule = fc.constantFrom(
  { cron: "0 3 * * *", except: ["no"] },
  { cron: "0 0 12 ? * 6L", dialect: "quartz", until: "2030-01-01T00:00" },
  { every: "90 minutes", afterFinish: true, between: "03:00-15:00" },
  { timespec: "09:00-17:00@15/week" },
  { rrule: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", from: "2027-01-05T08:00" },
  { at: "2029-04-16T10:30" },
  { startup: true },
);
const action = fc.constantFrom(
  { type: "command", run: "echo 'a: b' |\n  cat # c \n", env: { A: "{{ vars.V0 }}", B: "{{ secrets.S }}" } },
  { type: "http", method: "POST", url: "{{ vars.UNSET }}/x", json: { on: "yes", n: 1.5, none: null } },
  { type: "approval" },
);
const fields = some({
  description: text,
  tags: fc.subarray(["yes", "1", "a b"]),
  enabled: fc.boolean(),
  timezone: fc.constantFrom("UTC", "Asia/Kathmandu"),
  schedules: fc.array(schedule, { maxLength: 2 }),
  params: fc.dictionary(key, json, { maxKeys: 3 }),
  matrix: fc.constant({ system: ["1", 1, null] }),
  queue: fc.constantFrom("default", "007"),
  retry: some({ attempts: fc.integer({ min: 1, max: 9 }), factor: fc.constantFrom(1, 1.5) }),
  timeout: fc.constantFrom("90s", "2 minutes"),
});
const jobs = fc.array(fc.tuple(fields, action, fc.boolean()), { minLength: 1, maxLength: 6 }).map((all) =>
  all.map(([job, action, follows], at) => ({
    ...job,
    name: `${at}`,
    action,
    after: follows && at ? [{ job: "0" }] : [],
  })),
);
const limits = some({ concurrency: fc.integer({ min: 1, max: 9 }), rate: fc.constant({ limit: 5, per: "1m" }) });
const dates = fc.subarray(["2027-12-25", { from: "2027-07-01", until: "2027-07-14" }]);
const bundles = fc.record({
  jobs,
  queues: fc.tuple(limits, limits).map(([a, b]) => [
    { name: "007", ...a },
    { name: "default", ...b },
  ]),
  calendars: fc.tuple(some({ description: text }), dates).map(([more, dates]) => [{ name: "no", dates, ...more }]),
  vars: fc.record({ V0: text, on: text }),
  settings: some({ instanceName: fc.constantFrom("No", "1.0"), keepRuns: fc.integer({ min: 1, max: 99 }) }),
});

test.each(["yaml", "json"])(
  "an export in %s makes another server equal, and changes nothing on its own",
  async (format) => {
    const exported = async ({ call }) => (await call("GET", `/api/export?values=true&format=${format}`)).body;
    async function apply({ call }, file: string) {
      const response = await call("POST", "/api/apply", file, { "content-type": `application/${format}` });
      expect(response.statusCode, response.body).toBe(200);
      return response.json();
    }

    const property = fc.property(bundles, async (bundle) => {
      const [first, second] = [await testApp(), await testApp()];
      await first.api("POST", "/api/apply", bundle);
      const file = await exported(first);
      await apply(second, file);
      expect(await exported(second)).toBe(file);
      expect(await second.engine.export({ values: true })).toEqual(await first.engine.export({ values: true }));
      expect(await apply(first, file)).toMatchObject({ created: [], updated: [], others: [] });
    });
    await fc.assert(property, { seed: 8, numRuns: 6, endOnFailure: true });
  },
);
