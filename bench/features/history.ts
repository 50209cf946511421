import { equal, ok } from "node:assert/strict";
import { DAY, type Lane, type Load, toInstant } from "../../packages/model/src/index.ts";
import { addHistory, idleJobs } from "../large-installation.ts";
import { timeCommand } from "./by-command.ts";
import { inDashboard } from "./by-dashboard.ts";
import { listAll } from "./checks.ts";
import { countRuns, reading } from "./database.ts";
import { timePruning } from "./pruning.ts";
import { type Feature, scratchPath, type Trial, timed } from "./trial.ts";

const JOBS = 100;

/** Only the newest log has this text, and the search ends when it has read all the others. */
const searchOf = ({ size }: Trial) => `q=${encodeURIComponent(`GET /orders/${size}`)}`;

async function byApi(trial: Trial): Promise<void> {
  const now = Date.now();
  const week = `from=${toInstant(now - 7 * DAY)}&until=${toInstant(now)}`;
  const readLanes = () => listAll<Lane>(trial, `/api/timeline?${week}&limit=${JOBS}`);
  const lanes = await timed(trial, "API: timeline of a week", readLanes);
  equal(lanes.filter(({ past }) => past.length > 0).length, JOBS);
  const load = await timed(trial, "API: its load", () => trial.belfry.api<Load>("GET", `/api/timeline/load?${week}`));
  // The history began a little more than a week ago.
  ok(load.runs.reduce((sum, runs) => sum + runs) > 0.99 * trial.size);
  const search = () => listAll(trial, `/api/log-search?${searchOf(trial)}`);
  equal((await timed(trial, "API: search all logs", search)).length, 1);
}

function byDashboard(trial: Trial): Promise<void> {
  const timeline = `/timeline?zoom=week&at=${toInstant(Date.now() - 3.5 * DAY)}`;
  const drawn = { selector: "#screen:has(.load-bars) .lane-marks" };
  const found = { selector: ".search-progress", text: "Found in 1 run." };
  return inDashboard(
    trial,
    (tab) => tab.timeOpening("timeline of a week, with its load", timeline, drawn),
    (tab) => tab.timeOpening("search all logs", `/runs?${searchOf(trial)}`, found),
  );
}

async function byCommand(trial: Trial): Promise<void> {
  const file = scratchPath(trial, "backup.db");
  await timeCommand(trial, "backup", "backup", file);
  equal(await reading(file, countRuns), trial.size);
}

/** The interfaces share one server, since the history takes long to write. */
async function measure(trial: Trial): Promise<void> {
  const { belfry, target, size } = trial;
  // Nothing is pruned until that is timed.
  const settings = { keepRuns: size, keepFailures: size };
  await belfry.api("POST", "/api/apply", { jobs: idleJobs(0, JOBS, target.url), settings });
  await addHistory(belfry, JOBS, size);
  for (const time of [byApi, byDashboard, byCommand]) await time(trial);
  await timePruning(trial, size / JOBS / 50);
}

export const history: Feature = { title: `Past runs, of ${JOBS} jobs`, size: 500_000, measures: [measure] };
