import type { Clock } from "@belfry/model";

/** Past this, setTimeout fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A timer comes a millisecond or two late, so a punctual one is set that much early and then watches the clock. */
const WATCHED_MS = 2;
/** With deadlines closer together than this, the watching would never stop. */
const SHORTEST_PUNCTUAL_MS = 100;

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(delayMs, callback, options) {
    let timer: NodeJS.Timeout;
    const wait = (remainingMs: number, then: () => void) => {
      timer =
        remainingMs > LONGEST_TIMER_MS
          ? setTimeout(wait, LONGEST_TIMER_MS, remainingMs - LONGEST_TIMER_MS, then)
          : setTimeout(then, remainingMs);
    };
    if (!options?.punctual || delayMs < SHORTEST_PUNCTUAL_MS) {
      wait(delayMs, callback);
      return () => clearTimeout(timer);
    }

    let look: NodeJS.Immediate | undefined;
    // By both clocks, since the wall clock may be set back meanwhile.
    const [dueAt, latest] = [Date.now() + delayMs, performance.now() + delayMs];
    const watch = () => {
      if (Date.now() >= dueAt || performance.now() >= latest) callback();
      else look = setImmediate(watch);
    };
    wait(delayMs - WATCHED_MS, watch);
    return () => {
      clearTimeout(timer);
      clearImmediate(look);
    };
  },
};
