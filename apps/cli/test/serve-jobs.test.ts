import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runBelfry, startBelfry } from "../../../test/support/belfry-process.ts";

const atStartup = (name: string) =>
  `  - { name: ${name}, schedules: [{ startup: true }], action: { type: command, run: "true" } }\n`;

test("the built server refuses a broken file, then loads, reloads and imports", async () => {
  const folder = mkdtempSync(join(tmpdir(), "belfry-jobs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [dataDir, crontab, yaml] = ["data", "crontab", "jobs.yaml"].map((name) => join(folder, name));
  writeFileSync(crontab, "API_TOKEN=tok-123456\n0 0 29 2 * true\n");
  writeFileSync(yaml, "jobs:\n  - nam: x\n");
  const refused = await runBelfry(["serve", "--port", "0", "--data", dataDir, "--jobs", crontab, "--jobs", yaml]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`${yaml} cannot be loaded. Line 2`) });

  // The crontab's secret was stored, so this start also shows that its key was kept.
  writeFileSync(yaml, `jobs:\n${atStartup("first")}`);
  const belfry = await startBelfry({ dataDir, env: { BELFRY_JOBS: [crontab, yaml].join(delimiter) } });
  onTestFinished(() => belfry.dispose());
  writeFileSync(yaml, `jobs:\n${atStartup("first")}${atStartup("second")}`);
  await belfry.process.waitForOutput(/2 jobs; added second/);
  expect((await belfry.api("GET", "/api/runs")).items).toMatchObject([{ job: "first", trigger: "startup" }]);

  const imported = await belfry.api("POST", "/api/import", { text: "0 3 * * * date\n", apply: true, paused: true });
  expect(await belfry.api("GET", `/api/jobs/${imported.jobs[0].name}`)).toMatchObject({ state: "paused" });
  const { status, body } = await belfry.request("POST", "/api/import", { text: "Dear reader," });
  expect([status, body.detail]).toEqual([400, expect.stringContaining("not recognised")]);
  expect((await belfry.process.stop()).code).toBe(0);
});
