import { MINUTE, Refusal, SECOND } from "@belfry/model";
import type { JobRow } from "@belfry/store";
import type { Step } from "./ledger.ts";
import type { Parts } from "./parts.ts";
import { Unreadable } from "./plans/plans.ts";
import { BATCH } from "./runs/claimer.ts";
import { earliest } from "./slots/position.ts";
import { rewind } from "./slots/rewind.ts";

/** The timer never sleeps longer, so a clock that jumps or a host that slept is noticed at once. */
const LONGEST_SLEEP_MS = SECOND;
/** Plans are read this long before their slot, so that a herd does not wait for them. */
const LOOK_AHEAD_MS = 4 * SECOND;
const FORGET_PLANS_MS = 5 * MINUTE;
/** With this many attempts in flight, the loop lets them make progress and then works in larger batches. */
const CROWD = 256;
const CROWD_PAUSE_MS = 20;
const MOST_CROWD_PAUSES = 5;
const STRIKES_TO_SET_ASIDE = 3;
const TAKEN_ELSEWHERE_MS = 25;
/** While a herd is being started, endings wait this long at most to be written. */
const LONGEST_UNSETTLED_MS = 500;

/** Decides when to make a pass. A pass is one transaction: settle what ended, claim what waits, stage what is due. */
export class Loop {
  /** Off, it only writes the endings of attempts that are under way. */
  startsRuns = true;
  /** By `clock.elapsed`: when it last woke or ended a pass. That is at least once a second, unless it is stuck. */
  turnedAt = 0;
  private state: "stopped" | "sleeping" | "passing" = "stopped";
  private isWanted = false;
  private cancelPause: (() => void) | undefined;
  private cancelSleep = () => {};
  private deadline: number | null = null;
  private herdSince: number | null = null;
  /** The jobs being staged, and how many more are to be staged singly because one of a batch broke its pass. */
  private staging: readonly JobRow[] = [];
  private suspects = 0;
  private strikes: { jobId: number; count: number } | undefined;
  private isCold = true;
  private preparedUntil = 0;
  private plansForgottenAt = 0;
  private wallOffset = 0;
  private setBackMs = 0;
  private passing: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  start(): void {
    const { clock, executor } = this.parts;
    executor.onProgress(() => this.onProgress());
    this.wallOffset = clock.now() - clock.elapsed();
    this.turnedAt = clock.elapsed();
    this.state = "sleeping";
    this.passSoon();
  }

  async stop(): Promise<void> {
    this.state = "stopped";
    this.cancelSleep();
    await this.passing;
  }

  /** Asks for a pass. Wishes that arrive in one turn of the event loop share it. */
  wake(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    if (this.state === "sleeping") this.passSoon();
  }

  private onProgress(): void {
    if (this.parts.ledger.alarm !== null) return;
    if (this.parts.executor.inFlight < CROWD) this.wake();
    else this.pace();
  }

  /** While a crowd is thinning, more runs would only stand in line, which costs each a second write. */
  private pace(pausesLeft = MOST_CROWD_PAUSES): void {
    if (this.cancelPause) return;
    const { clock, executor } = this.parts;
    const { inFlight } = executor;
    this.cancelPause = clock.after(CROWD_PAUSE_MS, () => {
      this.cancelPause = undefined;
      if (executor.inFlight < inFlight && pausesLeft > 1) this.pace(pausesLeft - 1);
      else this.wake();
    });
  }

  private passSoon(): void {
    this.cancelSleep();
    const immediate = setImmediate(() => this.passNow());
    this.cancelSleep = () => clearImmediate(immediate);
  }

  private passNow(): void {
    this.state = "passing";
    this.isWanted = false;
    this.cancelPause?.();
    this.cancelPause = undefined;
    this.passing = this.pass().then(() => {
      this.turnedAt = this.parts.clock.elapsed();
      if (this.state === "stopped") return;
      this.state = "sleeping";
      if (this.isWanted) this.passSoon();
      else this.sleep();
    });
  }

  private sleep(): void {
    const { clock, executor } = this.parts;
    const untilDeadline = this.deadline === null ? Number.POSITIVE_INFINITY : this.deadline - clock.now();
    if (untilDeadline > 0) {
      const punctual = untilDeadline <= LONGEST_SLEEP_MS;
      // The last sleep is never a short one, which could not be punctual.
      const delayMs = punctual ? untilDeadline : Math.min(untilDeadline - LONGEST_SLEEP_MS / 2, LONGEST_SLEEP_MS);
      this.cancelSleep = clock.after(delayMs, () => this.onTimer(), { punctual });
    } else if (executor.inFlight < CROWD) this.wake();
    else this.pace();
  }

  private onTimer(): void {
    const { clock, ledger, plans } = this.parts;
    const now = clock.now();
    this.turnedAt = clock.elapsed();
    this.noteSetBack();
    if (this.setBackMs > 0 || ledger.alarm !== null || (this.deadline !== null && this.deadline <= now)) {
      this.passNow();
      return;
    }
    // Early, or nothing is due: an idle server does not touch the store.
    if (clock.elapsed() - this.plansForgottenAt > FORGET_PLANS_MS) {
      this.plansForgottenAt = clock.elapsed();
      plans.forgetUnused();
    }
    void this.prepare(now);
    this.sleep();
  }

  private noteSetBack(): void {
    const { clock } = this.parts;
    const offset = clock.now() - clock.elapsed();
    if (offset < this.wallOffset - SECOND) this.setBackMs += Math.round(this.wallOffset - offset);
    this.wallOffset = offset;
  }

  private async prepare(now: number): Promise<void> {
    const { store, plans, ledger } = this.parts;
    const until = now + LOOK_AHEAD_MS;
    if (this.deadline === null || this.deadline > until || until - this.preparedUntil < LONGEST_SLEEP_MS / 2) return;
    const after = Math.max(this.preparedUntil, now + LONGEST_SLEEP_MS / 2);
    this.preparedUntil = until;
    try {
      const jobs = await store.jobs.dueBetween(after, until);
      for (let start = 0; start < jobs.length && this.state !== "stopped"; start += BATCH) {
        await plans.current(store, jobs.slice(start, start + BATCH));
        await new Promise(setImmediate);
      }
      const herdAt = jobs[BATCH - 1]?.dueAt;
      if (herdAt && this.isCold && this.state !== "stopped") {
        this.isCold = false;
        this.parts.onFirstHerdAhead?.(herdAt - this.parts.clock.now());
      }
    } catch (error) {
      ledger.raiseAlarm(error);
    }
  }

  private async pass(): Promise<void> {
    const { store, ledger, executor, instance, clock, node } = this.parts;
    try {
      this.noteSetBack();
      if (this.setBackMs > 0) {
        // Nodes share the database's clock, so all of them see it go back, and one deals with it.
        const isPrimary = () => instance.current.roster.get(node)?.isPrimary || !store.sharing;
        await ledger.commit(async (step) => isPrimary() && rewind(step, this.parts, this.setBackMs), {
          exclusive: true,
        });
        this.setBackMs = 0;
        this.preparedUntil = 0;
      }
      this.deadline = await ledger.commit((step) => this.work(step));
      if (this.herdSince === null) void this.prepare(clock.now());
    } catch (error) {
      this.deadline = (await this.isolate(error)) ? clock.now() : null;
    } finally {
      executor.dropReservations();
      this.staging = [];
    }
  }

  /** One job that cannot be written must not stop the others. Answers whether the next pass can follow at once. */
  private async isolate(error: unknown): Promise<boolean> {
    const { ledger, stager } = this.parts;
    const [job, ...others] = this.staging;
    try {
      if (!job || error instanceof Refusal) throw error;
      if (others.length > 0) this.suspects = this.staging.length;
      else {
        this.strikes = { jobId: job.id, count: this.strikes?.jobId === job.id ? this.strikes.count + 1 : 1 };
        if (this.strikes.count >= STRIKES_TO_SET_ASIDE)
          await ledger.commit((step) => stager.setAside(step, job, new Unreadable(error)));
      }
      return true;
    } catch (failure) {
      ledger.raiseAlarm(failure);
      return false;
    }
  }

  /** Answers with the time of the next pass. */
  private async work(step: Step): Promise<number | null> {
    const { store, ledger, executor, claimer, canceller, settler, stager, waits } = this.parts;
    const { jobs, runs } = step.tables;
    // Held by an earlier try of this transaction.
    executor.dropReservations();
    await ledger.testAlarm(step);
    if (store.sharing) await canceller.followOtherNodes(step);
    await executor.writeTraces(step);
    if (!this.startsRuns) {
      await this.settle(step);
      return null;
    }

    await settler.settle(step, await waits.overdue(step, stager.upSince));
    const due = await this.settleAndFindDue(step);
    this.herdSince = due.length === BATCH ? (this.herdSince ?? this.parts.clock.elapsed()) : null;
    if (this.herdSince !== null) this.isCold = false;
    await runs.wake(step.now);
    let next = await claimer.claimWaiting(step);

    this.staging = due;
    const made = await stager.stage(step, due, { admit: (drafts) => claimer.claimNew(step, drafts) });
    this.staging = [];
    this.strikes = undefined;
    this.suspects = due.length === 0 ? 0 : Math.max(0, this.suspects - 1);
    step.afterCommit(() => {
      for (const { row, plan, job } of made) if (row.status === "running") executor.start(row, plan, job.name);
    });
    if (executor.hasEnded || made.some(({ row }) => row.status === "queued")) next = step.now;
    next = earliest(next, await jobs.nextDeadline());
    // What is due and could not be taken is in another node's hands, so looking again at once would only spin.
    const isStuck = store.sharing && step.touched.jobs.length === 0 && !executor.hasEnded;
    return isStuck && next !== null && next <= step.now ? step.now + TAKEN_ELSEWHERE_MS : next;
  }

  private async settleAndFindDue(step: Step): Promise<JobRow[]> {
    const { executor, clock } = this.parts;
    if (this.suspects === 0 && this.herdSince !== null && clock.elapsed() - this.herdSince < LONGEST_UNSETTLED_MS) {
      const due = await step.tables.jobs.takeDue(step.now, BATCH);
      // A run that has ended must not make its own job look busy.
      if (due.length > 0 && !executor.hasEndedAnyOf(new Set(due.map((job) => job.id)))) return due;
    }
    this.herdSince = null;
    await this.settle(step);
    return step.tables.jobs.takeDue(step.now, this.suspects > 0 ? 1 : BATCH);
  }

  private async settle(step: Step): Promise<void> {
    await this.parts.settler.settle(step, await this.parts.executor.takeEnded(step));
  }
}
