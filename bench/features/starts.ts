import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { timeCommand } from "./by-command.ts";
import { inDashboard } from "./by-dashboard.ts";
import { expectRuns, until, untilNone } from "./checks.ts";
import { type Feature, type Measure, numbers, type Trial, timed } from "./trial.ts";

const untilEnded = (trial: Trial) => untilNone(trial, "queued", "running");

const byApi: Measure = (trial) =>
  timed(trial, "API: start and finish", async () => {
    await trial.belfry.api("POST", "/api/jobs/many/run");
    await untilEnded(trial);
  });

const byCommand: Measure = (trial) => timeCommand(trial, "run --follow", "run", "many", "--follow");

const byDashboard: Measure = (trial) =>
  inDashboard(trial, async (tab) => {
    await tab.open("/?q=many", { selector: ".job-row", text: "many" });
    const run = async () => {
      await Promise.all([tab.page.waitForResponse("**/jobs/many/run"), tab.press("Run now")]);
      await untilEnded(trial);
    };
    const ended = { selector: ".inspector", text: "Succeeded", without: ".job-state[title=Running]" };
    await tab.time("Run now until all have ended", run, ended);
  });

/** Runs one job with as many matrix combinations as the size. */
function fanOut(title: string, action: object, prepare?: Measure): Feature {
  const measures = [byApi, byCommand, byDashboard].map((start) => async (trial: Trial) => {
    await prepare?.(trial);
    await trial.belfry.api("PUT", "/api/jobs/many", { action, matrix: { n: numbers(trial.size) } });
    await start(trial);
    await expectRuns(trial, "succeeded");
  });
  return { title, size: 1000, measures };
}

export const commands = fanOut("Commands", { type: "command", run: "true" });

export const modules = fanOut("Module calls", { type: "module", module: "empty" }, async ({ belfry }) => {
  mkdirSync(join(belfry.dataDir, "modules"), { recursive: true });
  writeFileSync(join(belfry.dataDir, "modules", "empty.ts"), "export function run() {}");
  await until(async () => (await belfry.api("GET", "/api/modules")).items.length > 0);
});
