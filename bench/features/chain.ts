import { timeCommands } from "./by-command.ts";
import { inDashboard } from "./by-dashboard.ts";
import { expectRuns, until, untilNone } from "./checks.ts";
import { type Feature, type Measure, numbers, type Trial, timed } from "./trial.ts";

async function untilThrough(trial: Trial): Promise<void> {
  await until(async () => (await trial.target.count()) === trial.size);
  await untilNone(trial, "running");
}

const byApi: Measure = (trial) =>
  timed(trial, "API: run through", async () => {
    await trial.belfry.api("POST", "/api/jobs/0/run");
    await untilThrough(trial);
  });

// `--follow` would end with the first job.
const byCommand: Measure = (trial) => timeCommands(trial, "run through", [["run", "0"]], () => untilThrough(trial));

const byDashboard: Measure = (trial) =>
  inDashboard(trial, async (tab) => {
    await tab.timeOpening("open the canvas", "/flows/0", { selector: ".flow-node", text: "Never ran" });
    const run = () => tab.press("Run flow").then(() => untilThrough(trial));
    const ended = { selector: ".flow-summary", text: `${trial.size} of ${trial.size} jobs ran` };
    await tab.time("run through on the canvas", run, ended);
  });

export const chain: Feature = {
  title: "Links of a chain",
  size: 1000,
  measures: [byApi, byCommand, byDashboard].map((start) => async (trial) => {
    const action = { type: "http", url: trial.target.url };
    const jobs = numbers(trial.size).map((n) => ({ name: `${n}`, action, after: n > 0 ? [{ job: `${n - 1}` }] : [] }));
    await trial.belfry.api("POST", "/api/apply", { jobs });
    await start(trial);
    await expectRuns(trial, "succeeded");
  }),
};
