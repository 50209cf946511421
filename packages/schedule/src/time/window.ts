import { DAY, invalidAt, quote } from "@belfry/model";
import { modulo } from "../numbers.ts";
import type { Spans } from "../slots/series.ts";
import { dayOf } from "./dates.ts";
import { readTimeOfDay } from "./instant.ts";
import type { Zone } from "./zone.ts";

/** A daily window, in milliseconds since the midnight before it opens. Overnight, `closes` exceeds a day. */
export interface DailyWindow {
  opens: number;
  closes: number;
}

const WINDOW = /^(\d\d?:\d\d(?::\d\d)?)\s*[-–—]\s*(\d\d?:\d\d(?::\d\d)?)$/;

export function readWindow(text: string): DailyWindow {
  const [, start, end] = WINDOW.exec(text.trim()) ?? [];
  if (!start || !end) throw invalidAt("", `${quote(text)} is not a daily window. Write it as 09:00-17:00.`);
  const opens = readTimeOfDay(start);
  return { opens, closes: opens + (modulo(readTimeOfDay(end) - opens, DAY) || DAY - 1) };
}

export const isAllDay = ({ opens, closes }: DailyWindow) => closes - opens === DAY - 1;

/** When the window is open. Its ends are fixed times, and it closes before it opens again. */
export function openSpans(window: DailyWindow, zone: Zone): Spans {
  return (low, high) => {
    for (let midnight = (dayOf(zone.wallAt(low) - window.opens) - 1) * DAY; ; midnight += DAY) {
      const start = zone.instantAt(midnight + window.opens);
      if (start > high) return null;
      const beforeNext = zone.instantAt(midnight + DAY + window.opens) - 1;
      const end = isAllDay(window) ? beforeNext : Math.min(beforeNext, zone.instantAt(midnight + window.closes));
      if (end >= low && end >= start) return { start, end };
    }
  };
}
