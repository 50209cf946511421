import { DAY, formatDuration, invalidAt } from "@belfry/model";
import { burstOf } from "./slots/burst.ts";
import { evenlySpaced } from "./slots/pattern.ts";
import { grid, type Series } from "./slots/series.ts";
import { dayOf } from "./time/dates.ts";
import { onWallClock } from "./time/wall-clock.ts";
import { type DailyWindow, openSpans } from "./time/window.ts";
import type { Zone } from "./time/zone.ts";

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

/** An interval of several days fires as the window opens, counting from its first opening at or after `start`. */
export function onEveryNthOpening(step: number, window: DailyWindow, zone: Zone, start: number): Series {
  if (step % DAY !== 0) {
    const remedy = 'Use whole days, or remove "between".';
    throw invalidAt(
      "",
      `${formatDuration(step)} is over a day, so it cannot count from a daily window's start. ${remedy}`,
    );
  }
  const firstDay = dayOf(zone.wallAt(start) - window.opens - 1) + 1;
  return onWallClock(grid(step, firstDay * DAY + window.opens), false, zone);
}
