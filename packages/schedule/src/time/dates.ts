import { DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import { modulo } from "../numbers.ts";

// A "wall time" is what a clock shows, held as the epoch milliseconds at which a clock in UTC shows the same.
// A "day" is a wall time divided by DAY.

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export interface CivilDate {
  year: number;
  /** 1 is January. */
  month: number;
  date: number;
}

export const dayOf = (wall: number) => Math.floor(wall / DAY);

/** A month or date past its end runs on into the next. */
export const dayAt = (year: number, month: number, date: number) => Date.UTC(year, month - 1, date) / DAY;

export function civil(day: number): CivilDate {
  const utc = new Date(day * DAY);
  return { year: utc.getUTCFullYear(), month: utc.getUTCMonth() + 1, date: utc.getUTCDate() };
}

/** 0 is Sunday. */
export const weekdayOf = (day: number) => modulo(day + 4, 7);

export const monthLength = (year: number, month: number) => dayAt(year, month + 1, 1) - dayAt(year, month, 1);

export function clockOf(wall: number): { hour: number; minute: number; second: number } {
  const time = modulo(wall, DAY);
  return {
    hour: Math.floor(time / HOUR),
    minute: Math.floor((time % HOUR) / MINUTE),
    second: Math.floor((time % MINUTE) / SECOND),
  };
}

/** Where `text` stands among `names`, in full or as its first three letters, in any case; -1 if nowhere. */
export function indexOfName(names: readonly string[], text: string): number {
  const typed = text.toLowerCase();
  return names.findIndex((name) => (typed.length === 3 ? name.slice(0, 3) : name).toLowerCase() === typed);
}
