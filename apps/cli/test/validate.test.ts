import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runBelfry } from "../../../test/support/belfry-process.ts";
import { findFaults } from "../src/files/find-faults.ts";
import { withTrialEngine } from "../src/files/trial-engine.ts";
import { command, fileWith, scratchFolder } from "./scratch.ts";

const FAULTY = `jobs:
  - name: backup
    overlap: skipp
    schedules:
      - cron: "0 25 * * *"
      - cron: "0 3 * * *"
      - every: soon
    action: { type: http, url: "http://localhost/{{ vars.x" }
  - name: report
    shedules: []
    queue: slow
    after: [{ job: bakup }]
    action: { type: module, module: billing, method: send }
  - { name: ping, after: [{ job: pong }], action: { type: command, run: "true" } }
  - { name: pong, after: [{ job: ping }], action: { type: command, run: "true" } }
`;

const placesIn = (stderr: string) => stderr.match(/(?<=\.yaml:)\d+:\d+: \w+: [^:]+/g);

test.each([
  ["a clean file", FAULTY],
  ["a file with a byte order mark and CRLF", `\ufeff${FAULTY.replaceAll("\n", "\r\n")}`],
])("every fault of %s is told at once, with its line and column", async (_, text) => {
  const file = fileWith("jobs.yaml", text);
  const { code, stderr } = await runBelfry(["validate", file]);
  expect(placesIn(stderr)).toEqual([
    "3:5: error: jobs[0].overlap",
    "5:9: error: jobs[0].schedules[0].cron",
    "7:9: error: jobs[0].schedules[2].every",
    "8:27: error: jobs[0].action.url",
    "10:5: error: jobs[1]",
    "11:5: error: jobs[1].queue",
    "12:15: error: jobs[1].after[0].job",
    "15:19: error: jobs[3].after",
  ]);
  expect(stderr).toContain(
    `${file}:12:15: error: jobs[1].after[0].job: There is no job named "bakup" in this file. Did`,
  );
  expect(code).toBe(1);
});

test("a fault in the syntax has its place too, also as JSON", async () => {
  const file = fileWith("jobs.yaml", "jobs:\n  - name: a\n    name: b\n");
  const { code, stdout } = await runBelfry(["validate", file, "--json"]);
  expect(JSON.parse(stdout)).toEqual({
    valid: false,
    findings: [{ file, line: 3, column: 5, level: "error", message: expect.stringContaining("twice") }],
  });
  expect(code).toBe(1);
});

test("--partial leaves to the server what the file does not hold, and nothing runs", async () => {
  const witness = join(scratchFolder(), "ran");
  const schedules = [{ startup: true }, { every: "1s", except: ["holidays"] }];
  const job = command(`touch '${witness}'`, { name: "a", schedules, after: [{ job: "b" }, { job: "c" }], join: "all" });
  const file = fileWith("jobs.json", JSON.stringify({ jobs: [{ ...job, notify: [{ channel: "ops" }] }] }));
  const { code, stdout, stderr } = await runBelfry(["validate", file, "--partial"]);
  expect(stdout).toBe(`${file}: 1 job, no faults.\n`);
  expect(stderr.match(/: warning: /g)).toHaveLength(4);
  expect(code).toBe(0);
  expect(existsSync(witness)).toBe(false);
});

test("an entry that an import would leave out is a fault", async () => {
  const file = fileWith("crontab", "0 3 * * * backup\n0 25 * * * report\n");
  const { code, stderr } = await runBelfry(["validate", file]);
  expect(stderr).toContain(`${file}:2: error: `);
  expect(code).toBe(1);
});

test("each broken field of each job is found, and no other", async () => {
  const BROKEN = {
    tags: "one",
    timezone: "Mars/Olympus",
    timeout: "soon",
    schedules: [{ cron: "61 * * * *" }],
    action: { type: "command", argv: ["{{ params.x"] },
    after: [{ job: "first", on: "sucess" }],
    notify: [{ channel: "ops", afterFailures: 0 }],
  };
  await withTrialEngine((rehearse) =>
    fc.assert(
      fc.property(fc.array(fc.subarray(Object.keys(BROKEN)), { maxLength: 4 }), async (choices) => {
        const jobs = choices.map((fields, index) => ({
          ...command("true", { name: `job-${index}` }),
          ...Object.fromEntries(fields.map((field) => [field, BROKEN[field]])),
        }));
        const { faults, isComplete } = await findFaults(JSON.parse(JSON.stringify({ jobs })), rehearse);
        const expected = choices.flatMap((fields, index) => fields.map((field) => `jobs[${index}].${field}`));
        expect(faults.map(({ path }) => /^[^.]+\.\w+/.exec(path)[0]).sort()).toEqual(expected.sort());
        expect(isComplete).toBe(true);
      }),
      { seed: 8, numRuns: 60 },
    ),
  );
});
