import { DEFAULT_QUEUE, LIMITS, toInstant } from "@belfry/model";
import type { JobRow, Stretch } from "@belfry/store";
import type { EngineOptions } from "../engine-api.ts";
import type { Instance } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import type { ScheduledPlan } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import type { Canceller } from "../runs/canceller.ts";
import { type Draft, type Firing, type FiringFacts, Intake } from "../runs/intake.ts";
import type { RunIds } from "../runs/run-ids.ts";
import { type Advance, advance } from "./advance.ts";
import { withDueAt } from "./position.ts";
import type { Passed, Verdict } from "./verdicts.ts";

const JOB_PAUSED: Passed = { status: "skipped", reason: "The job was paused." };
const ALL_PAUSED: Passed = { status: "skipped", reason: "Belfry was paused." };

export interface Start {
  job: JobRow;
  plan: ScheduledPlan;
  firing: Firing;
}

export interface StageOptions {
  /** Also take the slots that are still waiting out their jitter, since the job is about to change. */
  ignoreJitter?: boolean;
  hold?: Passed;
  /** Sees the drafts before they are written, and may mark some as running. */
  admit?(drafts: readonly Draft[]): void;
}

/** Turns due slots into runs and records, and advances their jobs, in the same transaction. */
export class Stager {
  /** Slots before this time fell due while no server was running. */
  upSince = Number.POSITIVE_INFINITY;

  constructor(
    private readonly instance: Instance,
    private readonly plans: Plans,
    private readonly canceller: Canceller,
    private readonly ids: RunIds,
    private readonly journal: EngineOptions["journal"],
  ) {}

  async stage(step: Step, jobs: readonly JobRow[], options: StageOptions = {}): Promise<Draft[]> {
    if (jobs.length === 0) return [];
    const plans = await this.plans.current(step.tables, jobs);
    const intake = await Intake.open(step, this.instance.current.roster, jobs);
    const advanced: (Advance & { job: JobRow; plan: ScheduledPlan })[] = [];

    for (const [index, job] of jobs.entries()) {
      const plan = plans[index] ?? new Unreadable("its revision is missing.");
      const outcome = plan instanceof Unreadable ? plan : this.judge(step, job, plan, options);
      if (outcome instanceof Unreadable) {
        await this.setAside(step, job, outcome);
        continue;
      }
      for (const verdict of outcome.verdicts) carryOut(intake, job, outcome.plan, verdict);
      advanced.push(outcome);
    }

    options.admit?.(intake.drafts);
    const made = await this.write(step, intake);
    const positions = advanced.map(({ job, plan, position, delayEnded }) => {
      // With no run to wait for, a fixed delay counts from now.
      const restartsDelay =
        delayEnded && (plan.job.node === "all" ? !made.some((it) => it.job === job) : !intake.isBusy(job));
      return { id: job.id, ...(restartsDelay ? withDueAt(plan, { ...position, delayFrom: step.now }) : position) };
    });
    await step.tables.jobs.advance(positions);
    return made;
  }

  /** Gives the jobs' slots up to now their verdicts under the rules as they stand, and answers with the fresh rows. */
  async bringUpToDate(
    step: Step,
    jobs: readonly JobRow[],
    options: StageOptions = { ignoreJitter: true },
  ): Promise<JobRow[]> {
    const mayBeBehind = ({ dueAt, nextSlot, delayFrom }: JobRow) =>
      dueAt !== null && (delayFrom !== null || Math.min(dueAt, nextSlot ?? dueAt) <= step.now);
    const behind = jobs.filter(mayBeBehind);
    if (behind.length === 0) return [...jobs];
    await this.stage(step, behind, options);
    return step.tables.jobs.lock(jobs.map((job) => job.id));
  }

  async bringAllUpToDate(step: Step, options: StageOptions): Promise<void> {
    await this.stage(step, await step.tables.jobs.behind(step.now), options);
  }

  /** Makes the runs of firings that no slot brought about. */
  async trigger(step: Step, starts: readonly Start[]): Promise<Draft[]> {
    const intake = await Intake.open(step, this.instance.current.roster, [
      ...new Set(starts.map((start) => start.job)),
    ]);
    for (const { job, plan, firing } of starts) intake.fire(job, plan, firing);
    return this.write(step, intake);
  }

  async recordDropped(
    step: Step,
    job: JobRow,
    ...record: [FiringFacts, Pick<Stretch, "status" | "reason">]
  ): Promise<void> {
    const intake = await Intake.open(step, this.instance.current.roster, []);
    intake.recordDropped(job, ...record);
    await this.write(step, intake);
  }

  holdOn(job: JobRow): Passed | undefined {
    if (job.paused) return JOB_PAUSED;
    return this.instance.current.paused ? ALL_PAUSED : undefined;
  }

  private async write(step: Step, intake: Intake): Promise<Draft[]> {
    const made = await intake.write(this.ids);
    await this.canceller.cancelBySeq(step, [...intake.replaced], "A newer run replaced it.");
    return made;
  }

  private judge(step: Step, job: JobRow, plan: ScheduledPlan, options: StageOptions) {
    const now = step.now - plan.jitterMs;
    try {
      const { verdicts, position, delayEnded } = advance(
        plan,
        this.plans.timetables,
        job,
        options.ignoreJitter ? step.now : now,
        {
          // The ping for a slot that went by unseen could not be heard, so it is not expected afterwards.
          job: plan.action.wait?.kind === "ping" ? { missed: "skip" } : plan.job,
          now,
          notBefore: plan.action.wait?.kind === "ping" ? this.upSince : 0,
          catchUpLimit: Math.floor(LIMITS.runsPerCatchUp / plan.variants.length),
          hold: options.hold ?? this.holdOn(job),
          whyMissed: this.whyMissed,
        },
      );
      return { job, plan, verdicts, position, delayEnded };
    } catch (error) {
      return new Unreadable(error);
    }
  }

  /** The slots of a job that was set aside cannot be counted, so one record stands for all of them. */
  async accountForSetAside(step: Step, jobs: readonly JobRow[]): Promise<void> {
    const intake = await Intake.open(step, this.instance.current.roster, []);
    for (const job of jobs) {
      const { problem, nextSlot: slot } = job;
      if (problem === null || slot === null || slot > step.now) continue;
      const reason = `No slot from this one until ${toInstant(step.now)} was run. ${problem}`;
      intake.record(job, DEFAULT_QUEUE, { status: "missed", reason, slot, lastSlot: slot, count: 1 });
    }
    await this.write(step, intake);
  }

  async setAside(step: Step, job: JobRow, { reason }: Unreadable): Promise<void> {
    await step.tables.jobs.setAside(job.id, reason);
    step.touched.jobs.push(job.name);
    step.afterCommit(() => this.journal.error(`"${job.name}" is not being scheduled. ${reason}`));
  }

  private readonly whyMissed = (slot: number): string =>
    slot < this.upSince
      ? "Belfry was down."
      : "Belfry did not get to it in time: the host slept, the clock jumped, the database was full or away, or the server was overloaded.";
}

function carryOut(intake: Intake, job: JobRow, plan: ScheduledPlan, verdict: Verdict): void {
  if ("status" in verdict) {
    intake.record(job, plan.job.queue, verdict);
    return;
  }
  const { slot, waitsItsTurn } = verdict;
  const { jitterMs, variants } = plan;
  intake.fire(job, plan, { trigger: "schedule", slot, dueAt: slot + jitterMs, waitsItsTurn, variants });
}
