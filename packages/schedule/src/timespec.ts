import { DAY, HOUR, invalidAt, MINUTE, quote } from "@belfry/model";
import { type DayRule, onDays } from "./days.ts";
import { gcd, modulo } from "./numbers.ts";
import { evenlySpaced } from "./slots/pattern.ts";
import { delayed } from "./slots/series.ts";
import { indexOfName, WEEKDAYS } from "./time/dates.ts";
import { readPart, readTimeOfDay } from "./time/instant.ts";
import type { WallRule } from "./time/wall-clock.ts";
import { describeDays } from "./words/days.ts";
import { describeSteps, withDays } from "./words/times.ts";

const TIMESPEC = /^(?=.)(?:(\d\d?:\d\d)(?:-(\d\d?:\d\d))?)?(?:@(\d+)(?::(\d\d))?)?(?:\/(.+))?$/;

/** Spaces may stand around the marks, and the dash may be a typographic one. */
const compact = (text: string) =>
  text
    .trim()
    .replace(/[–—]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?([-@/]) ?/g, "$1");

export const looksLikeTimespec = (text: string) => /^(\d\d?:\d|@\d|\/\S+$)/.test(compact(text));

const weekly = (...days: number[]): DayRule => ({ weekdays: days.map((weekday) => ({ weekday })) });

function readDate(text: string): DayRule {
  if (/^week$/i.test(text)) return weekly(1, 2, 3, 4, 5);
  if (/^end$/i.test(text)) return weekly(0, 6);
  if (/^\d+$/.test(text)) return { monthDays: [{ date: readPart(text, "day", text, 0, 31) || -1 }] };

  const [, date, month, year] = /^(\d+)\/(\d+)(?:\/(\d+))?$/.exec(text) ?? [];
  if (date) {
    return {
      monthDays: [{ date: readPart(text, "day", date, 1, 31) }],
      months: [readPart(text, "month", month, 1, 12)],
      years: year ? [readPart(text, "year", year, 1970, 9999)] : undefined,
    };
  }

  const [, nth, name = ""] = /^(\d*)([a-z]+)$/i.exec(text) ?? [];
  const weekday = indexOfName(WEEKDAYS, name);
  if (weekday < 0) {
    const forms = "week, end, a day such as mon, 15, 0 (the last), 2tue, DD/MM or DD/MM/YYYY";
    throw invalidAt("", `${quote(text)} is not the date of a time spec. After the slash, write ${forms}.`);
  }
  return nth ? { weekdays: [{ weekday, nth: readPart(text, "week", nth, 0, 5) || -1 }] } : weekly(weekday);
}

function readInterval(text: string, amount: string, minutes: string | undefined): number {
  const interval = minutes
    ? Number(amount) * HOUR + readPart(text, "minute", minutes, 0, 59) * MINUTE
    : Number(amount) * MINUTE;
  if (interval > 0 && interval <= DAY) return interval;
  throw invalidAt("", `The interval of ${quote(text)} must be from 1 to 1440 minutes, since it restarts every day.`);
}

/** Reads a Spludlow time spec: `[HH:MM[-HH:MM]][@minutes | @H:MM][/date]`. */
export function readTimespec(text: string): WallRule {
  const [match, startText = "0:00", endText, amount, minutes, date] = TIMESPEC.exec(compact(text)) ?? [];
  if (!match) {
    const form = "[HH:MM[-HH:MM]][@minutes][/date], as in 08:30, @45 or 09:00-17:00@15/week";
    throw invalidAt("", `${quote(text)} is not a time spec. Write ${form}.`);
  }
  const start = readTimeOfDay(startText);
  const length = endText ? modulo(readTimeOfDay(endText) - start, DAY) : DAY - 1 - start;
  if (endText && !amount) throw invalidAt("", `${quote(text)} has an end but no interval. Add one, such as @15.`);
  if (length === 0) throw invalidAt("", `${quote(text)} ends when it starts. Give another end, or none for midnight.`);
  const step = amount ? readInterval(text, amount, minutes) : DAY;
  const times = evenlySpaced(step, Math.floor(length / step) + 1);
  const days = date ? readDate(date) : {};
  const lastOffset = times.at(times.size - 1);
  const overnight = date && start + lastOffset >= DAY ? " the next day" : "";
  return {
    // Delaying whole days makes an overnight range belong to the day on which it starts.
    series: delayed(
      onDays(days, () => times),
      start,
    ),
    wild: amount !== undefined,
    grain: gcd(step, DAY),
    words: () => withDays(describeSteps(start, step, times.size) + overnight, describeDays(days)),
  };
}
