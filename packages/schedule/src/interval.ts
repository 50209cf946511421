import { DAY, SECOND } from "@belfry/model";
import { gcd, modulo } from "./numbers.ts";
import { burstOf } from "./slots/burst.ts";
import { evenlySpaced } from "./slots/pattern.ts";
import type { Series } from "./slots/series.ts";
import { dayOf } from "./time/dates.ts";
import type { WallRule } from "./time/wall-clock.ts";
import { type DailyWindow, openSpans } from "./time/window.ts";
import type { Zone } from "./time/zone.ts";
import { everyInWords, timeInWords } from "./words/phrases.ts";

/** Elapsed time, counted afresh each time the window opens. */
export function fromEachOpening(step: number, window: DailyWindow, zone: Zone): Series {
  const pattern = evenlySpaced(step);
  const spans = openSpans(window, zone);
  return (low, high) => {
    for (let span = spans(low, high); span; span = spans(span.end + 1, high)) {
      const burst = burstOf(pattern, span.start, low, Math.min(high, span.end));
      if (burst) return burst;
    }
    return null;
  };
}

/** Steps of whole seconds come back to the opening within this many. */
const LONGEST_ROUND = DAY / SECOND;

/**
 * An interval of a day or more counts in wall time, from the window's first opening from `start` on. A slot that would
 * fall outside the window waits for the next opening, where the count starts over.
 */
export function acrossOpenings(step: number, window: DailyWindow, start: number): WallRule {
  const { opens, closes } = window;
  const drift = (steps: number) => (steps * (step % DAY)) % DAY;
  let count = 1;
  while (drift(count) > 0 && drift(count) <= closes - opens && count < LONGEST_ROUND) count++;
  const round = Math.ceil((count * step) / DAY) * DAY;
  const pattern = evenlySpaced(step, count);
  const phase = (dayOf(start - opens - 1) + 1) * DAY + opens;
  return {
    series(low, high) {
      const origin = low - modulo(low - phase, round);
      return burstOf(pattern, origin, low, high) ?? burstOf(pattern, origin + round, low, high);
    },
    wild: false,
    grain: count === 1 ? round : gcd(step, round),
    words() {
      if (count === 1) return `${everyInWords(round)} at ${timeInWords(opens)}`;
      const counted = `${everyInWords(step)} counted from ${timeInWords(opens)}`;
      if (round === count * step) return counted;
      return `${counted}, and afresh from the next ${timeInWords(opens)} once it passes ${timeInWords(closes)}`;
    },
  };
}
