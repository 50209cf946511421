import { type Attempt, DAY, isFailure, type RunStatus, toInstant } from "@belfry/model";
import type { JobRow, NamedRun, RunEnd, Tables } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { RunLogs } from "../logs/run-logs.ts";
import { retryDelayMs } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import { withDueAt } from "../slots/position.ts";
import type { EndedAttempt, StartedRun } from "./attempt.ts";
import { isDry } from "./intake.ts";

/** A target's Retry-After is honoured up to here, so that a wrong one cannot park a job for years. */
const LONGEST_RETRY_AFTER_MS = DAY;

interface Closed {
  run: StartedRun;
  status: RunStatus;
  at: number;
}

/** How long until the run's next attempt, or null if it gets none. */
function nextAttemptIn({ run, plan, ending }: EndedAttempt, job: JobRow): number | null {
  if (ending.status === "succeeded" || !plan || job.deleted || isDry(run)) return null;
  if (ending.status === "interrupted") return plan.job.onCrash === "rerun" ? 0 : null;
  const delayMs = retryDelayMs(plan.job, run.attempts - (run.reruns ?? 0));
  return delayMs === null ? null : Math.max(delayMs, Math.min(ending.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS));
}

function requeued({ run, ending }: EndedAttempt, delayMs: number): Parameters<Tables["runs"]["requeue"]>[0][number] {
  const attempt: Attempt = {
    status: ending.status,
    startedAt: toInstant(run.retriedAt ?? run.startedAt ?? ending.at),
    finishedAt: toInstant(ending.at),
    reason: ending.reason ?? null,
  };
  return {
    seq: run.seq,
    wakeAt: delayMs === 0 ? null : ending.at + Math.ceil(delayMs),
    reruns: (run.reruns ?? 0) + (ending.status === "interrupted" ? 1 : 0),
    earlierAttempts: JSON.stringify([...JSON.parse(run.earlierAttempts ?? "[]"), attempt]),
    reason: attempt.reason,
  };
}

function finished({ run, ending }: EndedAttempt): RunEnd {
  return {
    seq: run.seq,
    status: ending.status,
    finishedAt: ending.at,
    reason: ending.reason ?? null,
    output: ending.output === undefined ? null : JSON.stringify(ending.output),
    statusCode: ending.statusCode ?? null,
    exitCode: ending.exitCode ?? null,
  };
}

/** Writes how attempts ended, and in the same transaction all that follows from a run's end. */
export class Settler {
  constructor(
    private readonly plans: Plans,
    private readonly logs: RunLogs,
  ) {}

  async settle(step: Step, attempts: readonly EndedAttempt[]): Promise<void> {
    if (attempts.length === 0) return;
    const jobs = await jobsOf(step, attempts);
    const again: ReturnType<typeof requeued>[] = [];
    const over: EndedAttempt[] = [];
    let cancelled: Set<number> | undefined;
    for (const attempt of attempts) {
      const job = jobs.get(attempt.run.jobId);
      const delayMs = job ? nextAttemptIn(attempt, job) : null;
      // Asked of the store, since the cancel may have come from another node or before a crash.
      if (delayMs !== null) cancelled ??= new Set((await step.tables.runs.cancelling()).map((run) => run.seq));
      if (delayMs === null || cancelled?.has(attempt.run.seq)) over.push(attempt);
      else again.push(requeued(attempt, delayMs));
      if (job) step.touchRun(job.name, attempt.run.id);
    }
    await step.tables.runs.requeue(again);
    await step.tables.runs.finish(over.map(finished));
    await this.followUp(
      step,
      jobs,
      over.map(({ run, ending }) => ({ run, status: ending.status, at: ending.at })),
    );
  }

  /** Ends runs that are not executing. */
  async withdraw(step: Step, runs: readonly NamedRun[], status: RunStatus, reason: string): Promise<void> {
    if (runs.length === 0) return;
    await step.tables.runs.withdraw(runs.map(({ seq }) => ({ seq, status, reason, finishedAt: step.now })));
    for (const run of runs) {
      run.status = status;
      step.touchRun(run.job, run.id);
      step.afterCommit(() => this.logs.notify(run.seq));
    }
    const closed = runs.map((run) => ({ run, status, at: step.now }));
    await this.followUp(step, await jobsOf(step, closed), closed);
  }

  private async followUp(step: Step, jobs: ReadonlyMap<number, JobRow>, all: readonly Closed[]): Promise<void> {
    const closed = all.filter(({ run }) => !isDry(run));
    if (closed.length === 0) return;

    const stillBusy = new Set(await step.tables.runs.busyJobs([...jobs.keys()]));
    for (const { run } of closed) {
      if (stillBusy.has(run.jobId)) await step.tables.runs.releaseNext(run.jobId, run.variant);
    }
    await recordHealth(step, jobs, closed);
    await this.restartDelays(
      step,
      [...jobs.values()],
      new Map(closed.map(({ run, at }) => [run.jobId, at])),
      stillBusy,
    );
  }

  private async restartDelays(
    step: Step,
    all: readonly JobRow[],
    endedAt: ReadonlyMap<number, number>,
    stillBusy: ReadonlySet<number>,
  ): Promise<void> {
    const jobs = all.filter((job) => endedAt.has(job.id) && job.enabled && !job.deleted && job.problem === null);
    const plans = await this.plans.current(step.tables, jobs);
    const positions = jobs.flatMap((job, index) => {
      const plan = plans[index];
      if (!plan || plan instanceof Unreadable || !plan.timetable.waitsForFinish) return [];
      // With a run on every node, waiting for the last would let one lost node stop them all.
      if (stillBusy.has(job.id) && plan.job.node !== "all") return [];
      return { id: job.id, ...withDueAt(plan, { ...job, delayFrom: endedAt.get(job.id) ?? step.now }) };
    });
    await step.tables.jobs.advance(positions);
  }
}

async function jobsOf({ tables }: Step, items: readonly { run: StartedRun }[]): Promise<Map<number, JobRow>> {
  const jobs = await tables.jobs.lock(items.map(({ run }) => run.jobId));
  return new Map(jobs.map((job) => [job.id, job]));
}

/** A job is failing from a failed run until a later firing succeeds, so one good matrix combination hides no bad one. */
async function recordHealth(step: Step, jobs: ReadonlyMap<number, JobRow>, closed: readonly Closed[]): Promise<void> {
  const changed = new Map<number, number | null>();
  for (const { run, status } of closed) {
    const job = jobs.get(run.jobId);
    if (!job || job.deleted) continue;
    const failed = changed.has(job.id) ? (changed.get(job.id) ?? null) : job.failedFiring;
    if (isFailure(status) && run.firing > (failed ?? 0)) changed.set(job.id, run.firing);
    if (status === "succeeded" && failed !== null && run.firing > failed) changed.set(job.id, null);
  }
  await step.tables.jobs.recordHealth([...changed].map(([id, failedFiring]) => ({ id, failedFiring })));
}
