import { DAY, formatDuration, MINUTE } from "@belfry/model";
import { formatClock, formatDate, formatInFull } from "../time/format.ts";
import type { Range } from "../ui/scrubber.tsx";

const MINUTES_A_DAY = DAY / MINUTE;
const TICK_MINUTES = [5, 10, 15, 30, 60, 120, 180, 360, 720];

export interface Tick {
  at: number;
  label: string;
  kind: "time" | "day" | "clockChange";
}

/** `Mon 4 Jan` */
export const formatDay = (at: number, zone: string) => formatInFull(at, zone).split(" ", 3).join(" ");

function minuteOfDay(at: number, zone: string): number {
  const [hour = 0, minute = 0] = formatClock(at, zone).split(":").map(Number);
  return hour * 60 + minute;
}

/**
 * At most about `most` round times of the zone's clock, and its clock changes. The clock is read along the way, and not
 * reckoned from the start, since a day can have 23 or 25 hours and can lack its midnight.
 */
export function ticksIn(view: Range, zone: string, most: number): Tick[] {
  const leastMinutes = (view.until - view.from) / MINUTE / Math.max(1, most);
  const every = TICK_MINUTES.find((minutes) => minutes >= leastMinutes);
  const everyDays = Math.ceil(leastMinutes / MINUTES_A_DAY);
  const stride = Math.min(every ?? 60, 60);
  const ticks: Tick[] = [];

  for (let at = view.from - MINUTE, minute = minuteOfDay(at, zone); ;) {
    const ahead = stride - (minute % stride);
    const expected = minute + ahead;
    at += ahead * MINUTE;
    if (at >= view.until) return ticks;
    minute = minuteOfDay(at, zone);
    const half = MINUTES_A_DAY / 2;
    const jump = ((minute - expected + 3 * half) % MINUTES_A_DAY) - half;
    if (jump !== 0) {
      const label = `Clocks ${jump > 0 ? "+" : "−"}${formatDuration(Math.abs(jump) * MINUTE)}`;
      ticks.push({ at, label, kind: "clockChange" });
    }
    if (expected + jump >= MINUTES_A_DAY) {
      // By the date's own number, so that the same days keep their labels as the view moves.
      const dayNumber = Date.parse(formatDate(at, zone)) / DAY;
      if (dayNumber % everyDays === 0) ticks.push({ at, label: formatDay(at, zone), kind: "day" });
    } else if (every && minute % every === 0) {
      ticks.push({ at, label: formatClock(at, zone).slice(0, 5), kind: "time" });
    }
  }
}
