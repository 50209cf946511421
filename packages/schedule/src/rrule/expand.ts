import { DAY } from "@belfry/model";
import { isNth, isWeekday, nextDay, onDays } from "../days.ts";
import { memoize } from "../memoize.ts";
import { ascending, modulo, range } from "../numbers.ts";
import { spend } from "../slots/effort.ts";
import { combined, listed, type Pattern } from "../slots/pattern.ts";
import type { Series } from "../slots/series.ts";
import { civil, clockOf, dayAt, dayOf, weekdayOf } from "../time/dates.ts";
import type { RuleParts } from "./parts.ts";
import { CLOCK_UNITS, type Recurrence } from "./recurrence.ts";

type TimesOn = (day: number) => Pattern | undefined;

const startOfWeek = (day: number, weekStart: number) => day - modulo(weekdayOf(day) - weekStart, 7);

/** Week 1 is the first with four days in the year, so a week belongs to the year of its fourth day. */
function weekOf(day: number, weekStart: number): { year: number; week: number; weeks: number } {
  const first = startOfWeek(day, weekStart);
  const { year } = civil(first + 3);
  const weekOne = (year: number) => startOfWeek(dayAt(year, 1, 4), weekStart);
  return { year, week: (first - weekOne(year)) / 7 + 1, weeks: (weekOne(year + 1) - weekOne(year)) / 7 };
}

/** The parts that count through the year, which a `DayRule` cannot express. */
function fitsYear({ parts: { yearDays, weeks, weekStart }, yearWeekdays }: Recurrence, day: number): boolean {
  if (weeks) {
    const { week, weeks: total } = weekOf(day, weekStart);
    if (!weeks.some((nth) => isNth(nth, week, total))) return false;
  }
  if (!yearDays && !yearWeekdays) return true;
  const { year } = civil(day);
  const [place, total] = [day - dayAt(year, 1, 0), dayAt(year + 1, 1, 1) - dayAt(year, 1, 1)];
  return (
    (yearDays?.some((nth) => isNth(nth, place, total)) ?? true) &&
    (yearWeekdays?.some((weekday) => isWeekday(weekday, day, place, total)) ?? true)
  );
}

/** Numbers the days, weeks, months or years, and finds the first day of each. */
function periodsOf({ frequency, weekStart }: RuleParts): {
  indexOf(day: number): number;
  firstDay(index: number): number;
} {
  if (frequency === "YEARLY") return { indexOf: (day) => civil(day).year, firstDay: (year) => dayAt(year, 1, 1) };
  if (frequency === "MONTHLY") {
    return {
      indexOf: (day) => (civil(day).year - 1970) * 12 + civil(day).month,
      firstDay: (index) => dayAt(1970, index, 1),
    };
  }
  const [length, origin] = frequency === "WEEKLY" ? [7, startOfWeek(0, weekStart)] : [1, 0];
  return { indexOf: (day) => Math.floor((day - origin) / length), firstDay: (index) => origin + index * length };
}

/** The indexes that BYSETPOS picks out of `size` candidates. */
const picked = (positions: readonly number[], size: number) =>
  ascending(positions.map((nth) => (nth > 0 ? nth - 1 : size + nth)).filter((index) => index >= 0 && index < size));

function inDayPeriods(recurrence: Recurrence): TimesOn {
  const { parts, start, days } = recurrence;
  const { indexOf, firstDay } = periodsOf(parts);
  const times = combined(recurrence.times);
  const firstPeriod = indexOf(dayOf(start));
  const pickedIn = memoize(4, (period: number) => {
    const candidates = range(firstDay(period), firstDay(period + 1) - 1).filter(
      (day) => nextDay(days, day, day) !== null && fitsYear(recurrence, day),
    );
    const byDay = new Map<number | undefined, number[]>();
    for (const index of picked(parts.positions ?? [], candidates.length * times.size)) {
      const day = candidates[Math.floor(index / times.size)];
      byDay.getOrInsert(day, []).push(times.at(index % times.size));
    }
    return byDay;
  });
  return (day) => {
    const period = indexOf(day);
    if ((period - firstPeriod) % parts.interval !== 0) return undefined;
    if (!parts.positions) return fitsYear(recurrence, day) ? times : undefined;
    const offsets = pickedIn(period).get(day);
    return offsets && listed(offsets);
  };
}

function inClockPeriods(recurrence: Recurrence, unit: number): TimesOn {
  const { parts, start } = recurrence;
  const step = unit * parts.interval;
  const times = combined(recurrence.times);
  const offsets = (parts.positions ? picked(parts.positions, times.size) : range(0, times.size - 1)).map(times.at);
  const allowed = (time: number) => {
    const { hour, minute, second } = clockOf(time);
    return (
      parts.hours?.includes(hour) !== false &&
      parts.minutes?.includes(minute) !== false &&
      parts.seconds?.includes(second) !== false
    );
  };
  // Days whose first period starts at the same time are alike, and all such days together have at most 86,400 times.
  const timesFrom = memoize(DAY / unit, (first: number) => {
    const periods = range(0, Math.floor((DAY - 1 - first) / step)).map((index) => first + index * step);
    spend(periods.length * offsets.length);
    return listed(periods.flatMap((period) => offsets.map((offset) => period + offset)).filter(allowed));
  });
  return (day) => {
    const first = modulo(start - modulo(start, unit) - day * DAY, step);
    return first < DAY && fitsYear(recurrence, day) ? timesFrom(first) : undefined;
  };
}

/**
 * The wall times of a recurrence, before its start too, and without COUNT or UNTIL. Each day is judged on its own, so
 * a search costs the same however long ago the rule started.
 */
export function expand(recurrence: Recurrence): Series {
  const unit = CLOCK_UNITS[recurrence.parts.frequency];
  return onDays(recurrence.days, unit ? inClockPeriods(recurrence, unit) : inDayPeriods(recurrence));
}
