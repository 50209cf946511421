import { isActive, isFailure, type JobView, type Run, type RunStatus } from "@belfry/model";
import type { Link, Outcome } from "./links.ts";

/** What one job did in one start of its flow. */
export interface Step {
  /** Oldest first, with those that a resume has replaced. */
  runs: Run[];
  /** The newest run of each matrix combination and node. */
  current: Run[];
  /** Of those, the one that speaks for the job. */
  lead: Run;
}

export type Steps = Map<string, Step>;

const URGENCY: Record<RunStatus, number> = {
  running: 0,
  waiting: 1,
  queued: 2,
  failed: 3,
  timedOut: 3,
  interrupted: 3,
  cancelled: 4,
  skipped: 5,
  missed: 5,
  succeeded: 6,
};

export const mostUrgent = (runs: Run[]) => runs.toSorted((a, b) => URGENCY[a.status] - URGENCY[b.status])[0];

function variantOf(job: JobView, run: Run): string {
  const combination = Object.keys(job.matrix ?? {}).map((key) => run.params[key]);
  return JSON.stringify([combination, job.node === "all" && run.node]);
}

export function stepsOf(jobs: JobView[], flowRuns: Run[]): Steps {
  const steps: Steps = new Map();
  const runsOf = new Map(jobs.map(({ name }): [string, Run[]] => [name, []]));
  for (const run of flowRuns) runsOf.get(run.job)?.push(run);
  for (const job of jobs) {
    const runs = runsOf.get(job.name) ?? [];
    // A record of a start that was dropped whole has no combination, and any later run replaces it.
    const standing = runs.filter((run) => run.status !== "skipped" || run === runs.at(-1));
    const newest = new Map(standing.map((run) => [variantOf(job, run), run]));
    const current = standing.filter((run) => isActive(run.status) || newest.get(variantOf(job, run)) === run);
    const lead = mostUrgent(current);
    if (lead) steps.set(job.name, { runs, current, lead });
  }
  return steps;
}

function endedAs(outcome: Outcome, { status, dryRun }: Run): boolean {
  if (dryRun || isActive(status) || status === "skipped" || status === "missed") return false;
  return outcome === "end" || (outcome === "success" ? status === "succeeded" : isFailure(status));
}

/** The jobs that are under way, and those that they may still lead to. */
export function jobsAhead(jobs: ReadonlyMap<string, JobView>, steps: Steps | undefined): Set<string> {
  const ahead = new Set([...(steps ?? [])].flatMap(([name, { lead }]) => (isActive(lead.status) ? name : [])));
  for (const name of ahead) for (const follower of jobs.get(name)?.followers ?? []) ahead.add(follower);
  return ahead;
}

export type Passage = "taken" | "not taken" | "open";

/** Read from the runs that were made, since only the server can judge a condition. */
export function passageOf(link: Link, follower: JobView, steps: Steps, ahead: Set<string>): Passage {
  const from = steps.get(link.job);
  if (!from) return ahead.has(link.job) ? "open" : "not taken";
  const causes = new Set(steps.get(link.follower)?.runs.flatMap(({ upstream }) => upstream?.id ?? []));
  if (from.runs.some((run) => causes.has(run.id) && endedAs(link.on, run))) return "taken";
  if (ahead.has(link.job)) return "open";
  if (follower.join !== "all" || !endedAs(link.on, from.lead)) return "not taken";
  // A join's run names only the last job to arrive.
  if (!link.if || causes.size > 0) return "taken";
  return ahead.has(link.follower) ? "open" : "not taken";
}
