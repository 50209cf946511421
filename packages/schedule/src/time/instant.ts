import { DAY, HOUR, invalidAt, MINUTE, quote, SECOND } from "@belfry/model";
import { dayAt, monthLength } from "./dates.ts";
import { offsetIn, type Zone, zoneNamed } from "./zone.ts";

/** A date or time as it was written. Without an offset it belongs to whichever zone reads it. */
export interface Moment {
  wall: number;
  offset?: number;
  dateOnly: boolean;
}

const ISO =
  /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d?:\d\d(?::\d\d)?)(?:(?<=:\d\d:\d\d)[.,](\d{1,9}))? ?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;

/** Calendar programs date their zone rules and yearless birthdays as far back as 1601. */
const FIRST_YEAR = 1600;

/** Reads `digits` as the named part of `text`. */
export function readPart(text: string, part: string, digits: string | undefined, min: number, max: number): number {
  const value = Number(digits);
  if (value >= min && value <= max) return value;
  throw invalidAt("", `${quote(text)} has the ${part} ${digits}, which must be from ${min} to ${max}.`);
}

/** Reads `HH:MM[:SS]` as milliseconds since midnight. */
export function readTimeOfDay(text: string): number {
  const [hour, minute, second = "0"] = text.split(":");
  return (
    readPart(text, "hour", hour, 0, 23) * HOUR +
    readPart(text, "minute", minute, 0, 59) * MINUTE +
    readPart(text, "second", second, 0, 59) * SECOND
  );
}

export function readMoment(text: string): Moment {
  const [match, yearDigits, monthDigits, dateDigits, time, fraction = "", offset] = ISO.exec(text.trim()) ?? [];
  if (!match) {
    const forms = "2027-04-16, 2027-04-16T10:30 or 2027-04-16T10:30:00+02:00";
    throw invalidAt("", `${quote(text)} is not a date or time. Write the year first, as in ${forms}.`);
  }
  const year = readPart(text, "year", yearDigits, FIRST_YEAR, 9999);
  const month = readPart(text, "month", monthDigits, 1, 12);
  const midnight = dayAt(year, month, readPart(text, "day", dateDigits, 1, monthLength(year, month))) * DAY;
  if (!time) return { wall: midnight, dateOnly: true };
  const wall = midnight + readTimeOfDay(time) + Number(fraction.padEnd(3, "0").slice(0, 3));
  return { wall, offset: offset === undefined ? undefined : offsetIn(offset), dateOnly: false };
}

export function startOf({ wall, offset }: Moment, zone: Zone): number {
  return offset === undefined ? zone.instantAt(wall) : wall - offset;
}

/** As an inclusive end, a date without a time means all of that day. */
export function endOf(moment: Moment, zone: Zone): number {
  return moment.dateOnly ? zone.instantAt(moment.wall + DAY) - 1 : startOf(moment, zone);
}

/** The wall time that was written, even one that the zone skips; or what the zone shows at a given instant. */
export function wallOf(moment: Moment, zone: Zone): number {
  return moment.offset === undefined ? moment.wall : zone.wallAt(startOf(moment, zone));
}

/** Reads ISO 8601 with an offset, or a wall time in the zone. */
export function readInstant(text: string, timezone: string): number {
  return startOf(readMoment(text), zoneNamed(timezone));
}
