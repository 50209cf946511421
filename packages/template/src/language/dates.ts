import { didYouMean, quote, type TemplateScope } from "@belfry/model";
import { strftime } from "./strftime.ts";

const UNITS = ["seconds", "minutes", "hours", "days", "weeks", "months", "years"];
const ENDS_IN_OFFSET = /[T ].*(Z|[+-][\d:]+)$/i;

/** Units up to hours are elapsed time. Longer ones keep the wall time, and stop at the end of a short month. */
export function addToDate(scope: TemplateScope, date: unknown, amount: unknown, unit: unknown): string {
  const units = UNITS.find((name) => name === unit || name === `${unit}s`);
  if (!/^[+-]?\d+$/.test(String(amount))) {
    throw new Error(`date_add takes a whole number and a unit, as in date_add: -1, "day", but found ${quote(amount)}`);
  }
  if (!units) {
    throw new Error(`${quote(unit)} is not a unit.${didYouMean(String(unit), UNITS)} Use one of: ${UNITS.join(", ")}`);
  }
  const shifted = readDate(scope, date).add({ [units]: Number(amount) });
  return shifted.toInstant().toString({ smallestUnit: "millisecond" });
}

export function formatDate(scope: TemplateScope, date: unknown, format: unknown, zone: unknown): string {
  const local = readDate(scope, date);
  return strftime(zone === undefined ? local : inZone(local, String(zone)), String(format ?? "%FT%T%:z"));
}

function inZone(date: Temporal.ZonedDateTime, zone: string): Temporal.ZonedDateTime {
  try {
    return date.withTimeZone(zone);
  } catch {
    throw new Error(`${quote(zone)} is not a time zone. Use a name such as "UTC" or "Europe/Berlin"`);
  }
}

function readDate({ run, timezone }: TemplateScope, date: unknown): Temporal.ZonedDateTime {
  // Never the real clock: a late, repeated or backfilled run must render what its slot would have.
  const text = date === "now" || date === "today" ? run.slot : String(date);
  try {
    if (typeof date === "number") {
      return Temporal.Instant.fromEpochMilliseconds(Math.round(date * 1000)).toZonedDateTimeISO(timezone);
    }
    if (ENDS_IN_OFFSET.test(text)) return Temporal.Instant.from(text).toZonedDateTimeISO(timezone);
    return Temporal.PlainDateTime.from(text).toZonedDateTime(timezone);
  } catch {
    throw new Error(`${quote(date)} is not a date. Write it as 2027-01-31, 2027-01-31T08:00 or 2027-01-31T07:00Z`);
  }
}
