import { quote } from "@belfry/model";

type Moment = Temporal.ZonedDateTime;

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

const NUMBERS: Record<string, [digits: number, read: (date: Moment) => number | undefined]> = {
  Y: [4, (date) => date.year],
  y: [2, (date) => date.year % 100],
  m: [2, (date) => date.month],
  d: [2, (date) => date.day],
  j: [3, (date) => date.dayOfYear],
  H: [2, (date) => date.hour],
  I: [2, (date) => date.hour % 12 || 12],
  M: [2, (date) => date.minute],
  S: [2, (date) => date.second],
  L: [3, (date) => date.millisecond],
  u: [1, (date) => date.dayOfWeek],
  w: [1, (date) => date.dayOfWeek % 7],
  G: [4, (date) => date.yearOfWeek],
  V: [2, (date) => date.weekOfYear],
  s: [1, (date) => Math.floor(date.epochMilliseconds / 1000)],
};

const WORDS: Record<string, (date: Moment) => string | undefined> = {
  B: (date) => MONTHS[date.month - 1],
  b: (date) => MONTHS[date.month - 1]?.slice(0, 3),
  A: (date) => WEEKDAYS[date.dayOfWeek - 1],
  a: (date) => WEEKDAYS[date.dayOfWeek - 1]?.slice(0, 3),
  e: (date) => String(date.day).padStart(2),
  p: (date) => (date.hour < 12 ? "AM" : "PM"),
  z: (date) => date.offset.replaceAll(":", ""),
  ":z": (date) => date.offset,
  Z: (date) => date.timeZoneId,
  F: (date) => strftime(date, "%Y-%m-%d"),
  T: (date) => strftime(date, "%H:%M:%S"),
  R: (date) => strftime(date, "%H:%M"),
  "%": () => "%",
};

/** Liquid's own formatter goes through the host's zone, and is an hour out near that zone's clock changes. */
export function strftime(date: Moment, format: string): string {
  return format.replace(/%(-?)(:?.?)/gs, (directive, unpadded: string, code: string) => {
    const [digits = 0, read] = NUMBERS[code] ?? [];
    const text = read ? String(read(date)).padStart(unpadded ? 0 : digits, "0") : WORDS[code]?.(date);
    if (text !== undefined) return unpadded ? text.trimStart() : text;
    const codes = Object.keys({ ...NUMBERS, ...WORDS }).map((known) => `%${known}`);
    throw new Error(`${quote(directive)} is not a date code. The codes are ${codes.join(" ")}`);
  });
}
