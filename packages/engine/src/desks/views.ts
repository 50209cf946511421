import {
  type Attempt,
  Job,
  type JobView,
  type Run,
  type RunSummary,
  read,
  type SavedJob,
  toInstant,
} from "@belfry/model";
import type { ListedJob, NamedRun, RunSummaryRow } from "@belfry/store";
import { readLine, type ScheduledPlan } from "../plans/plan.ts";
import { documentOf, Unreadable } from "../plans/plans.ts";
import { isDry } from "../runs/intake.ts";
import { flowIdOf } from "../runs/run-ids.ts";
import { nextRunAt } from "../slots/position.ts";
import type { Desk } from "./desk.ts";

const RECENT_RUNS = 20;

function summaryOf(desk: Desk, row: RunSummaryRow): RunSummary {
  return {
    id: row.id,
    status: row.status,
    trigger: row.trigger,
    slot: toInstant(row.slot),
    count: row.count,
    dueAt: toInstant(row.dueAt),
    startedAt: toInstant(row.startedAt),
    finishedAt: toInstant(row.finishedAt),
    reason: row.reason,
    dryRun: isDry(row) || (desk.dryRun && (row.startedAt ?? 0) >= desk.stager.upSince),
  };
}

function whyQueued({ instance }: Desk, row: NamedRun): string {
  const { queue, node } = readLine(row.line);
  const rules = instance.current.queues.get(queue);
  if (instance.current.paused) return "It waits because Belfry is paused.";
  if (rules?.paused) return `It waits because the queue "${queue}" is paused.`;
  const awaited = instance.current.roster.awaited(queue, node);
  if (awaited) return `It waits for ${awaited}`;
  if (row.behind) return "It waits for an earlier run of this job to end.";
  if (row.wakeAt !== null) return row.attempts > 0 ? "It waits to try again." : "It waits out its jitter.";
  return rules?.rate || rules?.document.concurrency
    ? `It waits its turn in the queue "${queue}".`
    : "It starts as soon as there is a free place.";
}

/** A failure may end by quoting a response or a command's output, which the next sentence must not seem part of. */
function withWait(failure: string | null, wait: string): string {
  return failure ? `${failure}${failure.endsWith(".") ? " " : "\n"}${wait}` : wait;
}

export function runView(desk: Desk, row: NamedRun): Run {
  const attemptHistory: Attempt[] = JSON.parse(row.earlierAttempts ?? "[]");
  const summary = summaryOf(desk, row);
  const [job, id] = row.follows?.split(" ") ?? [];
  const isWaiting = row.status === "waiting";
  if (row.startedAt !== null && attemptHistory.length < row.attempts) {
    const { status, finishedAt, reason } = summary;
    attemptHistory.push({ status, startedAt: toInstant(row.retriedAt ?? row.startedAt), finishedAt, reason });
  }
  return {
    ...summary,
    job: row.job,
    revision: row.revision,
    lastSlot: toInstant(row.lastSlot),
    params: JSON.parse(row.params ?? "{}"),
    queue: row.queue,
    lateMs: row.startedAt === null ? null : Math.max(0, row.startedAt - row.dueAt),
    nextAttemptAt: isWaiting ? null : toInstant(row.wakeAt),
    flowId: flowIdOf(row),
    upstream: job && id ? { job, id } : null,
    waitingFor: isWaiting ? row.waitsFor : null,
    waitingUntil: isWaiting ? toInstant(row.wakeAt) : null,
    progress: JSON.parse(row.progress ?? "null"),
    node: row.node,
    attempts: row.attempts,
    attemptHistory,
    output: JSON.parse(row.output ?? "null"),
    abridged: row.isAbridged === 1,
    statusCode: row.statusCode,
    exitCode: row.exitCode,
    reason: row.status === "queued" ? withWait(row.reason, whyQueued(desk, row)) : row.reason,
  };
}

/** As much as can be shown of a job whose plan cannot be made, so that it can be mended or deleted. */
async function salvage({ store }: Desk, { id, revision, name }: ListedJob): Promise<SavedJob> {
  try {
    const row = await store.revisions.get(id, revision);
    if (row) return documentOf(row);
  } catch {
    // Not even JSON: a blank document stands in.
  }
  return { ...read(Job, { name, action: { type: "command", run: "false" } }), timezone: "UTC" };
}

const OUTCOME_WORDS = { success: "succeeds", failure: "fails", end: "ends" };

/** Everything that starts a job, in words. */
function whenOf({ job, timetable }: ScheduledPlan): string {
  const links = job.after.map(
    (after) => `${after.job} ${OUTCOME_WORDS[after.on]}${after.if ? " (on a condition)" : ""}`,
  );
  const parts = [
    job.schedules.length > 0 && timetable.description,
    links.length > 0 && `after ${[...new Set(links)].join(job.join === "all" ? " and " : " or ")}`,
    job.hook && job.action.type !== "heartbeat" && "by its hook",
  ].filter(Boolean);
  return parts.join("; ").replace(/^./, (letter) => letter.toUpperCase()) || timetable.description;
}

function problemOf(desk: Desk, row: ListedJob, plan: ScheduledPlan | Unreadable): string | null {
  if (plan instanceof Unreadable) return plan.reason;
  const awaited = desk.instance.current.roster.awaited(plan.queue, plan.job.node);
  return row.problem ?? (awaited && !desk.isStopping() ? `Its runs wait for ${awaited}` : null);
}

export async function jobViews(desk: Desk, rows: readonly ListedJob[]): Promise<JobView[]> {
  const plans = await desk.plans.current(desk.store, rows);
  const recent = new Map(rows.map((row): [number, RunSummaryRow[]] => [row.id, []]));
  for (const run of await desk.store.history.recent([...recent.keys()], RECENT_RUNS)) recent.get(run.jobId)?.push(run);

  const followers = new Map(rows.map((row): [number, string[]] => [row.id, []]));
  for (const link of await desk.store.flows.linksFrom([...followers.keys()]))
    followers.get(link.upstreamId)?.push(link.job);

  return Promise.all(
    rows.map(async (row, index) => {
      const plan = plans[index] ?? new Unreadable("its revision is missing.");
      const runs = recent.get(row.id) ?? [];
      const lastRun = runs.find((run) => run.startedAt !== null && !isDry(run));
      const isReadable = !(plan instanceof Unreadable);
      const job = isReadable ? plan.job : await salvage(desk, row);
      const { sources, roster } = desk.instance.current;
      return {
        ...job,
        revision: row.revision,
        state: row.state,
        paused: row.paused === 1,
        problem: problemOf(desk, row, plan),
        warning: sources.warningFor(job, row.source, roster),
        source: sources.view(row.source),
        followers: followers.get(row.id) ?? [],
        scheduleText: isReadable ? whenOf(plan) : "Unreadable",
        nextRunAt: isReadable && !row.paused ? toInstant(nextRunAt(plan, row)) : null,
        lastRun: lastRun ? summaryOf(desk, lastRun) : null,
        recentRuns: runs.slice(0, RECENT_RUNS).map((run) => summaryOf(desk, run)),
      };
    }),
  );
}
