import { setImmediate as nextTurn } from "node:timers/promises";
import { MINUTE, SECOND } from "@belfry/model";
import type { Parts } from "../parts.ts";
import { BATCH } from "../runs/claimer.ts";

const LOOK_AHEAD_MS = 4 * SECOND;
/** What is due sooner is left to its pass, and a look that would cover less is not taken. */
const LEAST_MS = SECOND / 2;
const FORGET_PLANS_MS = 5 * MINUTE;

/** Reads plans before their slot, so that a herd does not wait for them, and drops those that go unused. */
export class LookAhead {
  /** Until this server has seen a herd. */
  isCold = true;
  private isStopped = false;
  private readUntil = 0;
  private forgottenAt = 0;

  constructor(private readonly parts: Parts) {}

  stop(): void {
    this.isStopped = true;
  }

  /** For when the clock has been set back. */
  beginAgain(): void {
    this.readUntil = 0;
  }

  forgetUnused(): void {
    const { clock, plans } = this.parts;
    if (clock.elapsed() - this.forgottenAt <= FORGET_PLANS_MS) return;
    this.forgottenAt = clock.elapsed();
    plans.forgetUnused();
  }

  /** `deadline` is the loop's next: if it is far off, the store is not touched. */
  async read(deadline: number | null): Promise<void> {
    const { store, plans, ledger, clock, onFirstHerdAhead } = this.parts;
    const now = clock.now();
    const until = now + LOOK_AHEAD_MS;
    if (deadline === null || deadline > until || until - this.readUntil < LEAST_MS) return;
    const after = Math.max(this.readUntil, now + LEAST_MS);
    this.readUntil = until;
    try {
      const jobs = await store.jobs.dueBetween(after, until);
      for (let start = 0; start < jobs.length && !this.isStopped; start += BATCH) {
        await plans.current(store, jobs.slice(start, start + BATCH));
        await nextTurn();
      }
      const herdAt = jobs[BATCH - 1]?.dueAt;
      if (herdAt && this.isCold && !this.isStopped) {
        this.isCold = false;
        onFirstHerdAhead?.(herdAt - clock.now());
      }
    } catch (error) {
      ledger.raiseAlarm(error);
    }
  }
}
