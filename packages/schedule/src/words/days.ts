import type { DayRule, MonthDay, Weekday } from "../days.ts";
import { ascending, gapsBetween, modulo } from "../numbers.ts";
import { MONTHS, WEEKDAYS } from "../time/dates.ts";
import { type Conjunction, inRuns, joined, ordinal, place } from "./phrases.ts";

/** Weeks are told from Monday, unless that would cut a run such as Friday to Monday in two. */
function weekdayRuns(weekdays: readonly number[]): string[] {
  const starts = weekdays.filter((day) => !weekdays.includes(modulo(day - 1, 7)));
  const first = starts.length === 1 ? (starts[0] ?? 1) : 1;
  return inRuns(ascending(weekdays.map((day) => modulo(day - first, 7))), (n) => WEEKDAYS[(n + first) % 7] ?? "");
}

/** "Monday to Friday", "the last Friday of the month". */
export function weekdaysInWords(weekdays: readonly Weekday[], period: string, conjunction: Conjunction): string {
  const plain = weekdayRuns(weekdays.filter(({ nth }) => nth === undefined).map(({ weekday }) => weekday));
  const counted = weekdays.flatMap(({ weekday, nth }) => (nth ? `the ${place(nth)} ${WEEKDAYS[weekday]}` : []));
  return joined([...plain, ...counted], conjunction) + (counted.length > 0 ? ` of ${period}` : "");
}

function specialDay({ date, nearestWeekday }: MonthDay): string {
  const day = date > 0 ? `the ${ordinal(date)}` : `the ${place(date)} day`;
  if (!nearestWeekday) return day;
  return date === -1 ? "the last weekday" : `the weekday nearest ${day}`;
}

/** Long, evenly spaced lists read better as a step. */
function stepIn(values: readonly number[]): number | undefined {
  const [step, ...others] = new Set(gapsBetween(values));
  return values.length > 4 && others.length === 0 && step !== 1 ? step : undefined;
}

function monthDaysInWords(monthDays: readonly MonthDay[], period: string, conjunction: Conjunction): string {
  const isPlain = (day: MonthDay) => day.date > 0 && !day.nearestWeekday;
  const dates = monthDays.filter(isPlain).map(({ date }) => date);
  const step = stepIn(dates);
  const plain = step
    ? [`every ${place(step)} day from the ${ordinal(dates[0] ?? 1)} to the ${ordinal(dates.at(-1) ?? 1)}`]
    : inRuns(dates, ordinal).map((run, index) => (index === 0 ? `the ${run}` : run));
  return `${joined([...plain, ...monthDays.filter((day) => !isPlain(day)).map(specialDay)], conjunction)} of ${period}`;
}

export const monthsInWords = (months: readonly number[]) => joined(inRuns(months, (month) => MONTHS[month - 1] ?? ""));

function yearsInWords(years: readonly number[]): string {
  const step = stepIn(years);
  return step ? `every ${place(step)} year from ${years[0]} to ${years.at(-1)}` : joined(inRuns(years, String));
}

function dayFieldsInWords({ monthDays, weekdays, either }: DayRule, period: string): string {
  if (!monthDays) return weekdays ? `on ${weekdaysInWords(weekdays, period, "and")}` : "";
  const dates = `on ${monthDaysInWords(monthDays, period, either ? "or" : "and")}`;
  if (!weekdays) return dates;
  const days = weekdaysInWords(weekdays, period, "or");
  return either ? `${dates} or on ${days}` : `${dates}, and only if it falls on ${days}`;
}

/** "on the 1st of January", "on Monday in June"; empty if the rule picks every day. */
export function describeDays(rule: DayRule): string {
  const { months, monthDays, weekdays, years, either } = rule;
  const namesMonths = !either && (monthDays ?? weekdays?.every(({ nth }) => nth));
  const days = dayFieldsInWords(rule, months && namesMonths ? monthsInWords(months) : "the month");
  const inMonths = months && !namesMonths ? `in ${monthsInWords(months)}` : "";
  const inYears = years ? `in ${yearsInWords(years)}` : "";
  // After two day fields, a comma keeps the months from seeming to belong to the second alone.
  return [days, inMonths, inYears].filter(Boolean).join(monthDays && weekdays ? ", " : " ");
}
