import { equal } from "node:assert/strict";
import { timeCommand } from "./by-command.ts";
import { inDashboard } from "./by-dashboard.ts";
import { expectJobs, expectMatches } from "./checks.ts";
import { timeImport } from "./import-screen.ts";
import { type Feature, fileOf, numbers, type Trial, timed } from "./trial.ts";

async function byApi(trial: Trial, text: string): Promise<void> {
  const send = (choices: object) => trial.belfry.api("POST", "/api/import", { text, ...choices });
  equal((await timed(trial, "API: preview", () => send({}))).jobs.length, trial.size);
  await timed(trial, "API: store", () => send({ apply: true, paused: true }));
}

async function byCommand(trial: Trial, text: string): Promise<void> {
  const file = fileOf(trial, "jobs.cron", text);
  expectMatches(trial, await timeCommand(trial, "preview", "import", file), /run"?: ?"?echo report/g);
  await timeCommand(trial, "store", "import", file, "--apply", "--paused");
}

const byDashboard = (trial: Trial, text: string) =>
  inDashboard(trial, (tab) => timeImport(tab, fileOf(trial, "jobs.cron", text), trial.size));

export const crontab: Feature = {
  title: "Lines of a crontab",
  size: 10_000,
  measures: [byApi, byCommand, byDashboard].map((measure) => async (trial) => {
    const lines = numbers(trial.size).map((n) => `${n % 60} ${n % 24} ${1 + (n % 28)} * * echo report ${n}\n`);
    await measure(trial, lines.join(""));
    await expectJobs(trial, "paused");
  }),
};
