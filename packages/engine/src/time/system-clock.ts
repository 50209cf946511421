import type { Clock } from "@belfry/model";

/** Past this, setTimeout fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, callback) {
    let timer: NodeJS.Timeout;
    const wait = (remainingMs: number) => {
      timer =
        remainingMs > LONGEST_TIMER_MS
          ? setTimeout(wait, LONGEST_TIMER_MS, remainingMs - LONGEST_TIMER_MS)
          : setTimeout(callback, remainingMs);
    };
    wait(delayMs);
    return () => clearTimeout(timer);
  },
};
