import { DAY, HOUR, MINUTE } from "@belfry/model";
import { modulo, range } from "../numbers.ts";
import { CLOCK_UNITS, type Recurrence } from "../rrule/recurrence.ts";
import { combined, type Times } from "../slots/pattern.ts";
import { clockOf } from "../time/dates.ts";
import { describeDays, monthsInWords, weekdaysInWords } from "./days.ts";
import { everyInWords, joined, place, uncapitalised } from "./phrases.ts";
import { describeTimes, hoursInWords, numbered, withDays } from "./times.ts";

const PERIODS = {
  SECONDLY: "second",
  MINUTELY: "minute",
  HOURLY: "hour",
  DAILY: "day",
  WEEKLY: "week",
  MONTHLY: "month",
  YEARLY: "year",
};

const places = (values: readonly number[]) => `the ${joined(values.map(place))}`;

function daysInWords({ parts: { weeks, yearDays }, days, yearWeekdays }: Recurrence): string {
  const phrases = [
    describeDays(days),
    yearWeekdays && `on ${weekdaysInWords(yearWeekdays, "the year", "and")}`,
    yearDays && `on ${places(yearDays)} day of the year`,
  ];
  const inWeeks = weeks ? ` in ${places(weeks)} week of the year` : "";
  return (phrases.filter(Boolean).join(", and only ") + inWeeks).trim();
}

/** The times of day of a rule that repeats within the day, if its step divides the hour or day and so never drifts. */
function steadyTimes({ parts, start, times }: Recurrence, unit: number): Times | undefined {
  const cycle = unit === HOUR ? 24 : 60;
  if (cycle % parts.interval !== 0 || parts.positions) return undefined;
  const { hour, minute, second } = clockOf(start);
  const stepped = (phase: number, allowed = range(0, cycle - 1)) =>
    allowed.filter((n) => modulo(n - phase, parts.interval) === 0);
  const hours = parts.hours ?? range(0, 23);
  if (unit === HOUR) return { ...times, hours: stepped(hour, hours) };
  if (unit === MINUTE) return { ...times, hours, minutes: stepped(minute, parts.minutes) };
  return { hours, minutes: parts.minutes ?? range(0, 59), seconds: stepped(second, parts.seconds) };
}

function withinDayInWords(recurrence: Recurrence, unit: number): string {
  const steady = steadyTimes(recurrence, unit);
  if (steady && combined(steady).size > 0) return withDays(describeTimes(steady), daysInWords(recurrence));
  const { hours, minutes, seconds, interval } = recurrence.parts;
  const marks = [seconds && numbered("second", seconds), minutes && numbered("minute", minutes)]
    .filter(Boolean)
    .join(" of ");
  const step = unit * interval;
  const times = [everyInWords(step), marks && `at ${marks}`, hours && hoursInWords(hours)].filter(Boolean).join(" ");
  return withDays(step % DAY === 0 && !marks ? `${times} by the clock` : times, daysInWords(recurrence));
}

/** "on the last weekday of the month", where BYSETPOS picks whole days out of a list of weekdays. */
function pickedDaysInWords({ parts, days, times }: Recurrence): string | undefined {
  const { positions, frequency, weeks, yearDays } = parts;
  const { weekdays, monthDays, months } = days;
  if (!positions || !weekdays || monthDays || weeks || yearDays || combined(times).size > 1) return undefined;
  if (weekdays.some(({ nth }) => nth) || frequency === "DAILY" || (months && frequency !== "MONTHLY")) return undefined;
  const named = weekdaysInWords(weekdays, "", "or");
  const period = months ? monthsInWords(months) : `the ${PERIODS[frequency]}`;
  return `on ${places(positions)} ${named === "Monday to Friday" ? "weekday" : named} of ${period}`;
}

export function describeRecurrence(recurrence: Recurrence): string {
  const { frequency, interval, positions } = recurrence.parts;
  const unit = CLOCK_UNITS[frequency];
  const pickedDays = unit ? undefined : pickedDaysInWords(recurrence);
  const picking =
    positions && !pickedDays ? `, but only ${places(positions)} of these in each ${PERIODS[frequency]}` : "";
  if (unit) return withinDayInWords(recurrence, unit) + picking;
  const times = describeTimes(recurrence.times);
  const days = pickedDays ?? daysInWords(recurrence);
  if (interval === 1) return withDays(times, days) + picking;
  return [`Every ${interval} ${PERIODS[frequency]}s`, days, uncapitalised(times)].filter(Boolean).join(" ") + picking;
}
