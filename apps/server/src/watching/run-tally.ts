import type { Verdict } from "@belfry/engine";
import { isActive, RunStatus, SECOND } from "@belfry/model";

export class Distribution {
  /** How many values fell into each bucket, and not into a lower one. */
  readonly counts: number[];
  readonly upperBounds: readonly number[];
  sum = 0;

  constructor(bounds: readonly number[]) {
    this.upperBounds = [...bounds, Number.POSITIVE_INFINITY];
    this.counts = this.upperBounds.map(() => 0);
  }

  add(ms: number): void {
    // A clock that was set back must not make the sum fall.
    const seconds = Math.max(0, ms) / SECOND;
    const bucket = this.upperBounds.findIndex((bound) => seconds <= bound);
    this.counts[bucket] = (this.counts[bucket] ?? 0) + 1;
    this.sum += seconds;
  }
}

/** Counts this node's runs from its start, in plain numbers, so that a server that nobody scrapes loads no library. */
export class RunTally {
  readonly lateness = new Distribution([0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600]);
  readonly duration = new Distribution([0.01, 0.05, 0.1, 0.5, 1, 5, 15, 60, 300, 900, 3600, 14_400, 86_400]);
  /** Each starts at zero, since Prometheus sees no increase in a series that begins at one. */
  readonly outcomes = new Map(RunStatus.options.filter((status) => !isActive(status)).map((status) => [status, 0]));

  started(lateMs: number): void {
    this.lateness.add(lateMs);
  }

  decided({ status, count, durationMs }: Verdict): void {
    this.outcomes.set(status, (this.outcomes.get(status) ?? 0) + count);
    if (durationMs !== null) this.duration.add(durationMs);
  }
}
