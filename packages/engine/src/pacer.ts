import type { Clock } from "@belfry/model";
import type { Crowd } from "./runs/crowd.ts";

/** With this many attempts on their way, the loop lets them make progress and then works in larger batches. */
const CROWD = 256;
const PAUSE_MS = 20;
const MOST_PAUSES = 5;
/** While a herd is being started, endings wait this long to be written. */
const LONGEST_UNSETTLED_MS = 500;

/** Puts starting a herd before writing down how it went, and keeps the loop from running ahead of it. */
export class Pacer {
  /** `leaving`: its last runs have been started, and may still be waiting for a connection. */
  private herd: "none" | "starting" | "leaving" = "none";
  private cancelPause: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly crowd: Crowd,
    private readonly wake: () => void,
  ) {}

  get isInHerd(): boolean {
    return this.herd !== "none";
  }

  /** The latest ending that a pass at `now` writes. */
  settlesUntil(now: number): number {
    return this.herd === "starting" ? now - LONGEST_UNSETTLED_MS : Number.POSITIVE_INFINITY;
  }

  noteStaged(wasFullBatch: boolean): void {
    this.herd = wasFullBatch ? "starting" : this.herd === "starting" ? "leaving" : "none";
  }

  /** While a crowd is thinning, more runs would only stand in line, which costs each a second write. */
  wakeWhenClear(): void {
    if (this.crowd.size < (this.herd === "leaving" ? 1 : CROWD)) this.wake();
    else if (!this.cancelPause) this.pause(MOST_PAUSES);
  }

  endPause(): void {
    this.cancelPause?.();
    this.cancelPause = undefined;
  }

  private pause(pausesLeft: number): void {
    const { size } = this.crowd;
    this.cancelPause = this.clock.after(PAUSE_MS, () => {
      this.cancelPause = undefined;
      const left = this.crowd.size;
      if (left > 0 && left < size && pausesLeft > 1) this.pause(pausesLeft - 1);
      else this.wake();
    });
  }
}
