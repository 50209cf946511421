import { DAY } from "@belfry/model";
import { burstOf } from "./slots/burst.ts";
import { LISTING, spend } from "./slots/effort.ts";
import type { Pattern } from "./slots/pattern.ts";
import type { Series } from "./slots/series.ts";
import { civil, dayAt, dayOf, monthLength, weekdayOf } from "./time/dates.ts";

export interface MonthDay {
  /** 1 is the first day of the month, -1 the last. */
  date: number;
  /** Moved to the nearest of Monday to Friday in the same month. */
  nearestWeekday?: boolean;
}

export interface Weekday {
  /** 0 is Sunday. */
  weekday: number;
  /** 1 is the first such day of the month, -1 the last. */
  nth?: number;
}

/** The days that a schedule picks, whichever language it was written in. What is absent does not restrict. */
export interface DayRule {
  years?: readonly number[];
  months?: readonly number[];
  monthDays?: readonly MonthDay[];
  weekdays?: readonly Weekday[];
  /** A day needs to match only one of `monthDays` and `weekdays`. */
  either?: boolean;
}

/** Whether `place` of `total` is the `nth`, which counts from the end if it is negative. */
export const isNth = (nth: number, place: number, total: number) => place === (nth > 0 ? nth : total + 1 + nth);

/** `place` is the day's place among the `total` days of its month or year. */
export function isWeekday({ weekday, nth }: Weekday, day: number, place: number, total: number): boolean {
  if (weekday !== weekdayOf(day)) return false;
  return nth === undefined || nth === (nth > 0 ? Math.ceil(place / 7) : -Math.ceil((total + 1 - place) / 7));
}

function isMonthDay(wanted: MonthDay, day: number, date: number, length: number): boolean {
  if (!wanted.nearestWeekday) return isNth(wanted.date, date, length);
  const target = wanted.date > 0 ? wanted.date : length + 1 + wanted.date;
  if (target < 1 || target > length) return false;
  const weekday = weekdayOf(day - date + target);
  if (weekday === 6) return date === (target === 1 ? 3 : target - 1);
  if (weekday === 0) return date === (target === length ? target - 2 : target + 1);
  return date === target;
}

function picks({ monthDays, weekdays, either }: DayRule, day: number, date: number, length: number): boolean {
  const byDate = monthDays?.some((wanted) => isMonthDay(wanted, day, date, length)) ?? true;
  const byWeekday = weekdays?.some((wanted) => isWeekday(wanted, day, date, length)) ?? true;
  return either ? byDate || byWeekday : byDate && byWeekday;
}

/** The first day in [firstDay, lastDay] that the rule picks. */
export function nextDay(rule: DayRule, firstDay: number, lastDay: number): number | null {
  for (let day = firstDay; day <= lastDay;) {
    spend();
    const { year, month, date } = civil(day);
    if (rule.years?.includes(year) === false) {
      day = dayAt(year + 1, 1, 1);
      continue;
    }
    const length = monthLength(year, month);
    if (rule.months?.includes(month) !== false) {
      for (let ahead = 0; date + ahead <= length && day + ahead <= lastDay; ahead++) {
        if (picks(rule, day + ahead, date + ahead, length)) return day + ahead;
        spend(LISTING);
      }
    }
    day += length - date + 1;
  }
  return null;
}

/** The wall times that `timesOn` gives for each day that the rule picks. */
export function onDays(rule: DayRule, timesOn: (day: number) => Pattern | undefined): Series {
  return (low, high) => {
    const lastDay = dayOf(high);
    for (let day = nextDay(rule, dayOf(low), lastDay); day !== null; day = nextDay(rule, day + 1, lastDay)) {
      const times = timesOn(day);
      const burst = times && burstOf(times, day * DAY, low, high);
      if (burst) return burst;
    }
    return null;
  };
}

/** Counts from the start come first, then those from the end. */
export const byPlace = (a: number, b: number) => Math.sign(b) - Math.sign(a) || a - b;

const distinct = <Item>(items: readonly Item[]) => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** The same rule in its one plain form: sorted, without repeats, and without lists that let everything through. */
export function tidyDays(rule: DayRule): DayRule {
  const monthDays = rule.monthDays && distinct(rule.monthDays).sort((a, b) => byPlace(a.date, b.date));
  const weekdays = rule.weekdays && distinct(rule.weekdays).sort((a, b) => a.weekday - b.weekday);
  const anyDate = !monthDays || monthDays.filter((day) => day.date > 0 && !day.nearestWeekday).length === 31;
  const anyWeekday = !weekdays || weekdays.filter((day) => day.nth === undefined).length === 7;
  const anyDay = rule.either && (anyDate || anyWeekday);
  return {
    years: rule.years,
    months: rule.months?.length === 12 ? undefined : rule.months,
    monthDays: anyDay || anyDate ? undefined : monthDays,
    weekdays: anyDay || anyWeekday ? undefined : weekdays,
    either: rule.either === true && !anyDay,
  };
}
