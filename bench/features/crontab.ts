import { timeCommand } from "./by-command.ts";
import { inDashboard } from "./by-dashboard.ts";
import { expectJobs, expectMatches } from "./checks.ts";
import { timeImportRoute, timeImportScreen } from "./importing.ts";
import { type Feature, fileOf, numbers, type Trial } from "./trial.ts";

const byApi = (trial: Trial, text: string) => timeImportRoute(trial, text, { paused: true });

async function byCommand(trial: Trial, text: string): Promise<void> {
  const file = fileOf(trial, "jobs.cron", text);
  expectMatches(trial, await timeCommand(trial, "preview the file", "import", file), /run"?: ?"?echo report/g);
  await timeCommand(trial, "store the file", "import", file, "--apply", "--paused");
}

const byDashboard = (trial: Trial, text: string) =>
  inDashboard(trial, (tab) => timeImportScreen(tab, fileOf(trial, "jobs.cron", text), trial.size));

export const crontab: Feature = {
  title: "Lines of a crontab",
  size: 10_000,
  measures: [byApi, byCommand, byDashboard].map((measure) => async (trial) => {
    const lines = numbers(trial.size).map((n) => `${n % 60} ${n % 24} ${1 + (n % 28)} * * echo report ${n}\n`);
    await measure(trial, lines.join(""));
    await expectJobs(trial, "paused");
  }),
};
