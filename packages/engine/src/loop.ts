import { Refusal, SECOND } from "@belfry/model";
import { earliest } from "@belfry/schedule";
import type { JobRow } from "@belfry/store";
import type { Step } from "./ledger.ts";
import { Pacer } from "./pacer.ts";
import type { Parts } from "./parts.ts";
import { LookAhead } from "./plans/look-ahead.ts";
import { Unreadable } from "./plans/plans.ts";
import { BATCH } from "./runs/claimer.ts";
import { rewind } from "./slots/rewind.ts";

/** The timer never sleeps longer, so a clock that jumps or a host that slept is noticed at once. */
const LONGEST_SLEEP_MS = SECOND;
const STRIKES_TO_SET_ASIDE = 3;
const TAKEN_ELSEWHERE_MS = 25;

/** Decides when to make a pass. A pass is one transaction: settle what ended, claim what waits, stage what is due. */
export class Loop {
  /** Off, it only writes the endings of attempts that are under way. */
  startsRuns = true;
  /** By `clock.elapsed`: when it last woke or ended a pass. That is at least once a second, unless it is stuck. */
  turnedAt = 0;
  private state: "stopped" | "sleeping" | "passing" = "stopped";
  private isWanted = false;
  private cancelSleep = () => {};
  private deadline: number | null = null;
  private isInHerd = false;
  /** The jobs being staged, and how many more are to be staged singly because one of a batch broke its pass. */
  private staging: readonly JobRow[] = [];
  private suspects = 0;
  private strikes: { jobId: number; count: number } | undefined;
  private wallOffset = 0;
  private setBackMs = 0;
  private passing: Promise<void> = Promise.resolve();
  private readonly pacer: Pacer;
  private readonly lookAhead: LookAhead;

  constructor(private readonly parts: Parts) {
    this.pacer = new Pacer(parts.clock, parts.executor.crowd, () => this.wake());
    this.lookAhead = new LookAhead(parts);
  }

  start(): void {
    const { clock, executor, ledger } = this.parts;
    executor.onProgress(() => {
      if (ledger.alarm === null && !this.isWanted) this.pacer.wakeWhenClear();
    });
    this.wallOffset = clock.now() - clock.elapsed();
    this.turnedAt = clock.elapsed();
    this.state = "sleeping";
    this.passSoon();
  }

  async stop(): Promise<void> {
    this.state = "stopped";
    this.lookAhead.stop();
    this.cancelSleep();
    await this.passing;
  }

  /** Asks for a pass. Wishes that arrive in one turn of the event loop share it. */
  wake(): void {
    if (this.isWanted) return;
    this.isWanted = true;
    if (this.state === "sleeping") this.passSoon();
  }

  private passSoon(): void {
    this.cancelSleep();
    const immediate = setImmediate(() => this.passNow());
    this.cancelSleep = () => clearImmediate(immediate);
  }

  private passNow(): void {
    this.state = "passing";
    this.isWanted = false;
    this.pacer.endPause();
    this.passing = this.pass().then(() => {
      this.turnedAt = this.parts.clock.elapsed();
      if (this.state === "stopped") return;
      this.state = "sleeping";
      if (this.isWanted) this.passSoon();
      else this.sleep();
    });
  }

  private sleep(): void {
    const { clock } = this.parts;
    const untilDeadline = this.deadline === null ? Number.POSITIVE_INFINITY : this.deadline - clock.now();
    if (untilDeadline > 0) {
      const punctual = untilDeadline <= LONGEST_SLEEP_MS;
      // The last sleep is never a short one, which could not be punctual.
      const delayMs = punctual ? untilDeadline : Math.min(untilDeadline - LONGEST_SLEEP_MS / 2, LONGEST_SLEEP_MS);
      this.cancelSleep = clock.after(delayMs, () => this.onTimer(), { punctual });
    } else this.pacer.wakeWhenClear();
  }

  private onTimer(): void {
    const { clock, ledger } = this.parts;
    const now = clock.now();
    this.turnedAt = clock.elapsed();
    this.noteSetBack();
    if (this.setBackMs > 0 || ledger.alarm !== null || (this.deadline !== null && this.deadline <= now)) {
      this.passNow();
      return;
    }
    // Early, or nothing is due: an idle server does not touch the store.
    this.lookAhead.forgetUnused();
    void this.lookAhead.read(this.deadline);
    this.sleep();
  }

  private noteSetBack(): void {
    const { clock } = this.parts;
    const offset = clock.now() - clock.elapsed();
    if (offset < this.wallOffset - SECOND) this.setBackMs += Math.round(this.wallOffset - offset);
    this.wallOffset = offset;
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
        this.lookAhead.beginAgain();
      }
      this.deadline = await ledger.commit((step) => this.work(step));
      if (!this.isInHerd) void this.lookAhead.read(this.deadline);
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
    await settler.settle(step, await executor.takeEnded(step));
    if (!this.startsRuns) return null;

    await settler.settle(step, await waits.overdue(step, stager.upSince));
    const due = await jobs.takeDue(step.now, this.suspects > 0 ? 1 : BATCH);
    this.isInHerd = due.length === BATCH;
    if (this.isInHerd) this.lookAhead.isCold = false;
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
    next = earliest([next, await jobs.nextDeadline()]);
    // What is due and could not be taken is in another node's hands, so looking again at once would only spin.
    const isStuck = store.sharing && step.touched.jobs.length === 0 && !executor.hasEnded;
    return isStuck && next !== null && next <= step.now ? step.now + TAKEN_ELSEWHERE_MS : next;
  }
}
