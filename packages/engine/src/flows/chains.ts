import { LIMITS, messageOf, type Upstream } from "@belfry/model";
import type { JobRow, NamedLink, NamedRun } from "@belfry/store";
import type { Instance } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import type { ScheduledPlan } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import type { Firing } from "../runs/intake.ts";
import { flowIdOf } from "../runs/run-ids.ts";
import { scopeOf } from "../runs/scope.ts";
import type { Closed } from "../runs/settler.ts";
import type { Stager, Start } from "../slots/stager.ts";
import { arrive, giveUp } from "./joins.ts";
import { isOutcome, upstreamOf, worseOf } from "./upstream.ts";

/** A firing whose last run has ended. */
interface Ended {
  run: NamedRun;
  upstream: Upstream;
}

const DISABLED = { status: "skipped", reason: "The job is disabled." } as const;

/** Starts what follows a firing, in the transaction that ends it. */
export class Chains {
  constructor(
    private readonly instance: Instance,
    private readonly plans: Plans,
    private readonly stager: Stager,
  ) {}

  /** `jobs` holds the locked rows of the runs' jobs and of their followers. */
  async follow(step: Step, closed: readonly Closed[], links: readonly NamedLink[], jobs: ReadonlyMap<number, JobRow>) {
    const linksFrom = Map.groupBy(links, (link) => link.upstreamId);
    // A firing that goes wrong is marked even if nothing follows it yet, since something may by its end.
    const followed = closed.filter(
      ({ run, status }) => linksFrom.has(run.jobId) || (run.variant !== "" && status !== "succeeded"),
    );

    const starts: Start[] = [];
    for (const ended of await endedFirings(step, followed)) {
      const followers = (linksFrom.get(ended.run.jobId) ?? []).flatMap(({ jobId }) => jobs.get(jobId) ?? []);
      const plans = await this.plans.current(step.tables, followers);
      for (const [index, job] of followers.entries()) {
        const plan = plans[index] ?? new Unreadable("its revision is missing.");
        const start = plan instanceof Unreadable ? plan.reason : await this.startOf(step, job, plan, ended);
        if (typeof start === "string") await this.drop(step, job, flowIdOf(ended.run), "failed", start, ended.upstream);
        else if (start) starts.push(start);
      }
    }
    await this.stager.trigger(step, starts);

    const flows = closed.flatMap(({ run }) => (run.flow !== null || linksFrom.has(run.jobId) ? flowIdOf(run) : []));
    if (flows.length > 0) await this.breakStrandedJoins(step, flows);
  }

  /** Gives a record to each join that can no longer complete. */
  async breakStrandedJoins(step: Step, flows?: readonly string[]): Promise<void> {
    for (const join of await step.tables.flows.takeStrandedJoins(flows)) {
      const reason = await giveUp(step, join);
      const [job] = await step.tables.jobs.lock([join.jobId]);
      if (job && !job.deleted) await this.drop(step, job, join.flow, "skipped", reason);
    }
  }

  /** Answers with a sentence if the job should start and cannot. */
  private async startOf(step: Step, job: JobRow, plan: ScheduledPlan, { run, upstream }: Ended) {
    let isWanted: boolean;
    try {
      const scope = { ...scopeOf(run, plan, job.name, this.instance.current, ""), upstream };
      isWanted = plan.after.some(
        ({ job, on, condition }) =>
          job === upstream.job && isOutcome(on, upstream) && (condition?.holds(scope) ?? true),
      );
    } catch (error) {
      return `Its condition could not be judged: ${messageOf(error)}`;
    }
    const flow = flowIdOf(run);
    const joined =
      plan.job.join === "all"
        ? await arrive(step, { flow, jobId: job.id, upstreamId: run.jobId, upstream, isWanted })
        : isWanted && upstream;
    if (!joined) return undefined;
    if (JSON.stringify(joined).length * plan.variants.length > LIMITS.upstreamPerStart) {
      return `The output of "${upstream.job}" is too large to hand to each of this job's runs. Have it answer with less.`;
    }

    // The global pause holds a queued run, so it need not be skipped.
    const hold = job.enabled ? (job.paused ? this.stager.holdOn(job) : undefined) : DISABLED;
    const firing: Firing = {
      trigger: "chain",
      slot: run.slot,
      dueAt: step.now,
      waitsItsTurn: false,
      variants: plan.variants,
      flow,
      upstream: joined,
      hold,
    };
    return { job, plan, firing };
  }

  private drop(
    step: Step,
    job: JobRow,
    flow: string,
    status: "skipped" | "failed",
    reason: string,
    upstream?: Upstream,
  ) {
    const firing = {
      trigger: "chain",
      slot: null,
      dueAt: step.now,
      flow,
      upstream,
    } as const;
    return this.stager.recordDropped(step, job, firing, { status, reason });
  }
}

async function endedFirings({ tables }: Step, closed: readonly Closed[]): Promise<Ended[]> {
  if (closed.length === 0) return [];
  const headers = new Map(closed.map(({ run, headers }) => [run.seq, headers]));
  const firings = new Map<number, Ended>();
  // Read back, since only the store knows what became of a run's siblings while it ran.
  for (const run of await tables.runs.lock([...headers.keys()])) {
    const soFar = firings.get(run.firing)?.upstream ?? JSON.parse(run.firingFault ?? "null") ?? undefined;
    firings.set(run.firing, {
      run,
      upstream: { ...worseOf(soFar, upstreamOf(run, headers.get(run.seq)?.())), job: run.job },
    });
  }
  const ended: Ended[] = [];
  for (const firing of firings.values()) {
    const fault = firing.upstream.status === "succeeded" ? null : JSON.stringify(firing.upstream);
    if (!(await tables.flows.firingGoesOn(firing.run.jobId, firing.run.firing, fault))) ended.push(firing);
  }
  return ended;
}
