import { faultsUnder } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { declaredJobs } from "../src/modules/declared-jobs.ts";
import { placeFault } from "../src/modules/source-lines.ts";

const HOOKS = ["onCronHourly", "onCronDaily", "onCronWeekly", "onCronMonthly"];
const jobsOf = (manifest) => declaredJobs("app", { methods: ["send"], values: [], ...manifest }).bundle.jobs;

function faultsOf(manifest) {
  try {
    jobsOf(manifest);
    return [];
  } catch (error) {
    return faultsUnder("", error).map(({ path, message }) => `${path}: ${message}`);
  }
}

test("the hooks run on the primary, in one queue, and other exports are no jobs", () => {
  const common = { node: "primary", queue: "module-hooks", matrix: { a: [1, 2] } };
  expect(jobsOf({ methods: [...HOOKS, "send"], config: { matrix: common.matrix } })).toMatchObject(
    ["0 * * * *", "0 3 * * *", "0 3 * * MON", "0 3 1 * *"].map((cron, at) => ({
      ...common,
      name: `app.${HOOKS[at]}`,
      schedules: [{ cron }],
    })),
  );
});

test.each([
  ["every 5m", { schedules: [{ every: "5m" }], queue: "module-hooks" }],
  [["@daily", { startup: true }], { schedules: [{ cron: "@daily" }, { startup: true }] }],
  [
    { cron: "0 0/5 * * * ?", dialect: "quartz", node: "all", args: [28] },
    { schedules: [{ cron: "0 0/5 * * * ?", dialect: "quartz" }], node: "all", action: { args: [28] } },
  ],
  [
    { schedules: ["08:30/week"], timeout: "1m" },
    { schedules: [{ timespec: "08:30/week" }], timeout: "1m" },
  ],
  [{ timezone: "Asia/Tokyo" }, { schedules: [{ cron: "0 3 * * *" }], timezone: "Asia/Tokyo" }],
  [[], { schedules: [] }],
])("a hook's entry %j", (entry, job) => {
  const manifest = { methods: ["onCronDaily"], schedules: { onCronDaily: entry }, config: { timeout: "9m" } };
  expect(jobsOf(manifest)).toMatchObject([{ timeout: "9m", ...job }]);
});

test.each([
  [{ schedules: { sned: "@daily" } }, /^schedules\.sned: .*Did you mean "send"/],
  [{ schedules: { send: { corn: "@daily" } } }, /^schedules\.send: Unknown key "corn"\. Did you mean "cron"/],
  [{ schedules: { send: { dialect: "quartz" } } }, /^schedules\.send: A schedule needs/],
  [{ schedules: { send: { cron: "@daily", schedules: [] } } }, /^schedules\.send\.cron: It stands beside/],
  [{ schedules: { send: ["@daily", "soon"] } }, /^schedules\.send\[1\]: "soon" is not a schedule/],
  [{ schedules: { send: { every: "1m", retry: { attempts: 0 } } } }, /^schedules\.send\.retry\.attempts: 0/],
  [{ schedules: { send: { args: 28 } } }, /^schedules\.send\.args: Expected a list/],
  [{ schedules: ["@daily"] }, /^schedules: Expected an object/],
  [{ methods: HOOKS, config: { matrix: { app: [] } } }, /^config\.matrix\.app: /],
  [{ config: { parallel: "yes" } }, /^config\.parallel: /],
  [{ methods: ["onCronMontly"] }, /^onCronMontly: .*"onCronMonthly"/],
  [{ values: ["schedule"] }, /^schedule: .*"schedules"/],
])("%j is refused", (manifest, fault) => {
  expect(faultsOf(manifest)[0]).toMatch(fault);
});

test("any declaration gives jobs or a refusal", async () => {
  const key = fc.constantFrom("cron", "every", "schedules", "args", "matrix", "retry", "parallel", "node");
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.jsonValue(), { maxKeys: 2 }));
  const holds = fc.property(value, fc.option(value), (send, config) => {
    const manifest = { schedules: { send }, config };
    expect(faultsOf(manifest).length > 0 || jobsOf(manifest).length === 1).toBe(true);
  });
  await fc.assert(holds, { seed: 7, numRuns: 300 });
});

const SOURCE = `import { schedules as base } from "./other.ts"; // schedules = { send: 1 }
export function send() {}
export const schedules: Schedules = {
  /* send: { cron: "old" }, */
  first: { cron: "*/5 * * * *", params: { send: "/* {" } },
  "send": [
    { cron: "0 1,2 * * *" },
    { dialect: "quartz",
      cron: "bad" },
  ],
  computed: make(),
};`;

test.each([
  ["schedules.send", "", 6],
  ["schedules.send[1].cron", "", 9],
  ["schedules.send[1]", 'Unknown key "cron".', 9],
  ["schedules.computed.cron", "", 11],
  ["send", "", 2],
])("%s %s stands on line %d", (path, message, line) => {
  const sources = new Map([["app.ts", SOURCE.replaceAll("\n", "\r\n")]]);
  expect(placeFault({ path, message }, sources, "app.ts")).toMatchObject({ file: "app.ts", line });
});
