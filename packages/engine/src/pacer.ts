import type { Clock } from "@belfry/model";
import type { Crowd } from "./runs/crowd.ts";

/** With this many attempts on their way, the loop lets them make progress and then works in larger batches. */
const CROWD = 256;
const PAUSE_MS = 20;
const MOST_PAUSES = 5;

/** Keeps the loop from running ahead of a herd. */
export class Pacer {
  private cancelPause: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly crowd: Crowd,
    private readonly wake: () => void,
  ) {}

  /** While a crowd is thinning, more runs would only stand in line, which costs each a second write. */
  wakeWhenClear(): void {
    if (this.crowd.size < CROWD) this.wake();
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
      if (left < size && pausesLeft > 1) this.pause(pausesLeft - 1);
      else this.wake();
    });
  }
}
