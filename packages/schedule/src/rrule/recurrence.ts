import { HOUR, MINUTE, SECOND } from "@belfry/model";
import { type DayRule, tidyDays, type Weekday } from "../days.ts";
import type { Times } from "../slots/pattern.ts";
import { civil, clockOf, dayOf, weekdayOf } from "../time/dates.ts";
import type { Frequency, RuleParts } from "./parts.ts";

/** The length of a period, for the frequencies that repeat within a day. */
export const CLOCK_UNITS: Partial<Record<Frequency, number>> = { SECONDLY: SECOND, MINUTELY: MINUTE, HOURLY: HOUR };

/** A rule with everything filled in that it leaves to its start. */
export interface Recurrence {
  parts: RuleParts;
  /** A wall time. */
  start: number;
  days: DayRule;
  /** BYDAY, where its numbers count through the year instead of the month. */
  yearWeekdays?: Weekday[];
  /** The times within each day; or, for a period shorter than a day, the offsets within each period. */
  times: Times;
}

export const takesDayFromStart = ({ frequency, weekdays, monthDays, yearDays }: RuleParts) =>
  !weekdays && !monthDays && !yearDays && ["WEEKLY", "MONTHLY", "YEARLY"].includes(frequency);

export function recurrenceOf(parts: RuleParts, start: number): Recurrence {
  const { frequency } = parts;
  let { months, monthDays, weekdays } = parts;
  const { month, date } = civil(dayOf(start));
  if (takesDayFromStart(parts)) {
    if (frequency === "WEEKLY" || parts.weeks) weekdays = [{ weekday: weekdayOf(dayOf(start)) }];
    else monthDays = [date];
    if (frequency === "YEARLY" && !parts.weeks) months ??= [month];
  }
  const throughYear = frequency === "YEARLY" && !months && weekdays?.some(({ nth }) => nth);
  const { hour, minute, second } = clockOf(start);
  const period = CLOCK_UNITS[frequency] ?? Number.POSITIVE_INFINITY;
  return {
    parts,
    start,
    days: tidyDays({
      months,
      monthDays: monthDays?.map((date) => ({ date })),
      weekdays: throughYear ? undefined : weekdays,
    }),
    yearWeekdays: throughYear ? weekdays : undefined,
    times: {
      hours: period > HOUR ? (parts.hours ?? [hour]) : [0],
      minutes: period > MINUTE ? (parts.minutes ?? [minute]) : [0],
      seconds: period > SECOND ? (parts.seconds ?? [second]) : [0],
    },
  };
}
