import {
  type Attempt,
  DAY,
  isFailure,
  isOn,
  type Notify,
  parseDuration,
  type RunStatus,
  toInstant,
} from "@belfry/model";
import type { JobRow, NamedRun, NewEvent, RunEnd, Tables } from "@belfry/store";
import type { Chains } from "../flows/chains.ts";
import type { Waits } from "../flows/waits.ts";
import type { Instance } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import type { RunLogs } from "../logs/run-logs.ts";
import { retryDelayMs } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import { withDueAt } from "../slots/position.ts";
import type { EndedAttempt, Ending, StartedRun } from "./attempt.ts";
import { isDry } from "./intake.ts";

/** A target's Retry-After is honoured up to here, so that a wrong one cannot park a job for years. */
const LONGEST_RETRY_AFTER_MS = DAY;

/** A run that has ended. */
export interface Closed {
  run: StartedRun;
  status: RunStatus;
  at: number;
  headers?: Ending["headers"];
}

/** How long until the run's next attempt, or null if it gets none. */
function nextAttemptIn({ run, plan, ending }: EndedAttempt, job: JobRow): number | null {
  if (
    ending.status === "succeeded" ||
    ending.status === "cancelled" ||
    ending.isFinal ||
    !plan ||
    job.deleted ||
    isDry(run)
  )
    return null;
  // A heartbeat or an approval has done nothing that could be done twice.
  const hasNoEffect = plan.action.wait !== undefined && plan.action.wait.kind !== "callback";
  if (ending.status === "interrupted") return plan.job.onCrash === "rerun" || hasNoEffect ? 0 : null;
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

function eventOf(kind: NewEvent["kind"], { jobId, seq, firing }: StartedRun): NewEvent {
  return { kind, jobId, runSeq: seq, firing };
}

/** An attempt knows only of its own lines, and after a crash or a wait not even of those. */
async function hasPrinted({ tables }: Step, { run, ending }: EndedAttempt): Promise<boolean> {
  if (ending.hasPrinted === false && run.attempts === 1) return false;
  return ending.hasPrinted || tables.logs.holdsOutput(run.seq);
}

/** Any run may print or take long, so these are events only where a rule asks. */
async function noteWatchedFor(step: Step, attempt: EndedAttempt, defaults: readonly Notify[]): Promise<void> {
  const { run, plan, ending } = attempt;
  const rules = plan?.job.notify ?? defaults;
  if (rules.length === 0 || isDry(run)) return;
  if (rules.some((rule) => isOn(rule, "output")) && (await hasPrinted(step, attempt))) {
    step.events.push(eventOf("printed", run));
  }
  const tookMs = ending.at - (run.startedAt ?? ending.at);
  if (rules.some(({ longerThan }) => longerThan !== undefined && tookMs > parseDuration(longerThan))) {
    step.events.push(eventOf("overran", run));
  }
}

/** Writes how attempts ended, and in the same transaction all that follows from a run's end. */
export class Settler {
  /** Set once everything is assembled: chains start runs, which may end others. */
  chains: Chains | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly plans: Plans,
    private readonly logs: RunLogs,
    private readonly waits: Waits,
  ) {}

  async settle(step: Step, ended: readonly EndedAttempt[]): Promise<void> {
    if (ended.length === 0) return;
    const { jobs, links } = await lockJobs(step, ended);
    const attempts = await this.waits.begin(step, ended);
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
    for (const attempt of over) await noteWatchedFor(step, attempt, this.instance.current.settings.notify);
    const closed = over.map(({ run, ending: { status, at, headers } }) => ({ run, status, at, headers }));
    await this.followUp(step, { jobs, links }, closed);
  }

  /** Ends runs that are not executing. */
  async withdraw(step: Step, runs: readonly NamedRun[], status: RunStatus, reason: string): Promise<void> {
    if (runs.length === 0) return;
    const locked = await lockJobs(
      step,
      runs.map((run) => ({ run })),
    );
    await step.tables.runs.withdraw(runs.map(({ seq }) => ({ seq, status, reason, finishedAt: step.now })));
    for (const run of runs) {
      run.status = status;
      step.touchRun(run.job, run.id);
      step.afterCommit(() => this.logs.notify(run.seq));
    }
    const closed = runs.map((run) => ({ run, status, at: step.now }));
    await this.followUp(step, locked, closed);
  }

  private async followUp(step: Step, { jobs, links }: Locked, all: readonly Closed[]): Promise<void> {
    const closed = all.filter(({ run }) => !isDry(run));
    if (closed.length === 0) return;
    for (const { run, status, at } of closed) {
      step.verdicts.push({ status, count: 1, durationMs: run.startedAt === null ? null : at - run.startedAt });
    }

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
    await this.chains?.follow(step, closed, links, jobs);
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

type Locked = Awaited<ReturnType<typeof lockJobs>>;

/** The runs' jobs and their followers, in one statement, so that nodes take them in the same order. */
async function lockJobs({ tables }: Step, items: readonly { run: StartedRun }[]) {
  const ids = items.map(({ run }) => run.jobId);
  const links = await tables.flows.linksFrom(ids);
  const jobs = await tables.jobs.lock([...ids, ...links.map((link) => link.jobId)]);
  return { links, jobs: new Map(jobs.map((job) => [job.id, job])) };
}

/** A job is failing from a failed run until a later firing succeeds, so one good matrix combination hides no bad one. */
async function recordHealth(step: Step, jobs: ReadonlyMap<number, JobRow>, closed: readonly Closed[]): Promise<void> {
  const changed = new Map<number, number | null>();
  for (const { run, status } of closed) {
    const job = jobs.get(run.jobId);
    if (!job || job.deleted) continue;
    const failed = changed.has(job.id) ? (changed.get(job.id) ?? null) : job.failedFiring;
    const fails = isFailure(status) && run.firing > (failed ?? 0);
    if (!fails && !(status === "succeeded" && failed !== null && run.firing > failed)) continue;
    changed.set(job.id, fails ? run.firing : null);
    step.events.push(eventOf(fails ? "failed" : "succeeded", run));
  }
  await step.tables.jobs.recordHealth([...changed].map(([id, failedFiring]) => ({ id, failedFiring })));
}
