import { get } from "../lateness/http-client.ts";
import { timeCommand, timeCommands } from "./by-command.ts";
import { inDashboard, type Tab } from "./by-dashboard.ts";
import { expectMatches, expectRuns, untilNone } from "./checks.ts";
import { type Feature, numbers, type Trial, timed } from "./trial.ts";

/** One job's matrix cannot hold them all. */
const JOBS = numbers(10).map(String);

const untilSent = (trial: Trial) => untilNone(trial, "queued", "running");

async function answerAll(trial: Trial): Promise<void> {
  const calls = await trial.target.take();
  await Promise.all(calls.map(({ path }) => get(decodeURIComponent(path.replace("/?back=", "")))));
  await untilNone(trial, "waiting");
}

async function byApi(trial: Trial): Promise<void> {
  await timed(trial, "API: send", async () => {
    await trial.belfry.api("POST", "/api/bulk/jobs/run", { filter: {} });
    await untilSent(trial);
  });
  await timed(trial, "API: list the waiting", () => expectRuns(trial, "waiting"));
  await timed(trial, "API: answer, 64 at a time", () => answerAll(trial));
  await expectRuns(trial, "succeeded");
}

async function byCommand(trial: Trial): Promise<void> {
  const starts = JOBS.map((job) => ["run", job]);
  await timeCommands(trial, `send, with ${JOBS.length} commands`, starts, () => untilSent(trial));
  const list = await timeCommand(trial, "list the waiting", "runs", "--status", "waiting", "--all");
  expectMatches(trial, list, / waiting {2}/g);
}

function byDashboard(trial: Trial): Promise<void> {
  async function send(tab: Tab) {
    await tab.open("/", { selector: ".job-row.row" });
    await tab.page.getByLabel("Select all jobs").check();
    await tab.press("Run…");
    const run = async () => {
      await Promise.all([tab.page.waitForResponse("**/bulk/jobs/run"), tab.press("Run")]);
      await untilSent(trial);
    };
    await tab.time("send", run, {
      selector: ".job-state",
      text: "Waiting",
      without: ".job-state:not([title=Waiting], .heading *)",
    });
    await expectRuns(trial, "waiting");
  }
  async function watch(tab: Tab) {
    await tab.timeOpening("open the list of the waiting", "/runs?status=waiting", { selector: ".run-row.row" });
    await tab.time("see that list empty as they are answered", () => answerAll(trial), {
      selector: ".empty",
      text: "No run matches",
    });
    await expectRuns(trial, "succeeded");
  }
  return inDashboard(trial, send, watch);
}

export const callbacks: Feature = {
  title: "Waiting callbacks",
  size: 10_000,
  measures: [byApi, byCommand, byDashboard].map((measure) => async (trial) => {
    const action = { type: "http", url: `${trial.target.url}/?back={{ run.callbackUrl }}`, callback: true };
    const matrix = { n: numbers(trial.size / JOBS.length) };
    await trial.belfry.api("POST", "/api/apply", { jobs: JOBS.map((name) => ({ name, action, matrix })) });
    await measure(trial);
  }),
};
