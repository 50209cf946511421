import { DAY, formatDuration, invalidAt } from "@belfry/model";
import { burstOf } from "./slots/burst.ts";
import { evenlySpaced } from "./slots/pattern.ts";
import { grid, type Series } from "./slots/series.ts";
import { dayOf } from "./time/dates.ts";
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

/** In wall times: an interval of days fires as the window opens, counting from its first opening from `start` on. */
export function everyNthOpening(step: number, window: DailyWindow, start: number): Series {
  if (step % DAY !== 0) {
    const remedy = 'Use whole days, or remove "between".';
    throw invalidAt(
      "",
      `${formatDuration(step)} is over a day, so it cannot count from a daily window's start. ${remedy}`,
    );
  }
  const firstDay = dayOf(start - window.opens - 1) + 1;
  return grid(step, firstDay * DAY + window.opens);
}
