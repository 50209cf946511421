import { DAY, HOUR, MINUTE, plural, SECOND } from "@belfry/model";
import { civil, clockOf, dayOf, MONTHS } from "../time/dates.ts";
import { type Moment, wallOf } from "../time/instant.ts";
import type { Zone } from "../time/zone.ts";

export type Conjunction = "and" | "or";

export function joined(items: readonly string[], conjunction: Conjunction = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");
}

/** Names ascending values one by one, but three or more in a row as "a to c". */
export function inRuns(values: readonly number[], name: (value: number) => string): string[] {
  const runs: number[][] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run?.at(-1) === value - 1) run.push(value);
    else runs.push([value]);
  }
  return runs
    .map((run) => run.map(name))
    .flatMap((names) => (names.length > 2 ? `${names[0]} to ${names.at(-1)}` : names));
}

export const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** 1st, 22nd, 113th. */
export function ordinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1;
  return `${value}${(!isTeen && ["th", "st", "nd", "rd"][value % 10]) || "th"}`;
}

/** "second" for 2, "last" for -1, "second-to-last" for -2. */
export function place(nth: number): string {
  if (nth < 0) return nth === -1 ? "last" : `${place(-nth)}-to-last`;
  return ["first", "second", "third", "fourth", "fifth"][nth - 1] ?? ordinal(nth);
}

export const twoDigits = (value: number) => String(value).padStart(2, "0");

export function timeInWords(wall: number): string {
  const { hour, minute, second } = clockOf(wall);
  return (second ? [hour, minute, second] : [hour, minute]).map(twoDigits).join(":");
}

export function dateInWords(wall: number): string {
  const { year, month, date } = civil(dayOf(wall));
  return `${date} ${MONTHS[month - 1]} ${year}`;
}

export const momentInWords = (wall: number) => `${dateInWords(wall)} at ${timeInWords(wall)}`;

export const writtenInWords = (moment: Moment, zone: Zone) =>
  (moment.dateOnly ? dateInWords : momentInWords)(wallOf(moment, zone));

const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND, millisecond: 1 });

/** "2 hours", "90 minutes", "2 hours 30 minutes". */
export function durationInWords(ms: number): string {
  const [finest, size] = UNITS.find(([, size]) => ms % size === 0) ?? ["millisecond", 1];
  if (ms / size < 120) return plural(ms / size, finest);
  const parts = UNITS.map(([unit, size], index) => {
    const count = Math.floor((ms % (UNITS[index - 1]?.[1] ?? Number.POSITIVE_INFINITY)) / size);
    return count ? plural(count, unit) : "";
  });
  return parts.filter(Boolean).join(" ");
}

/** "Every minute", "Every 15 minutes". */
export const everyInWords = (ms: number) => `Every ${durationInWords(ms).replace(/^1 (?=\w+$)/, "")}`;
