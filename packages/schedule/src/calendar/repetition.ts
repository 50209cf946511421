import { invalidAt, quote } from "@belfry/model";
import { readParts } from "../rrule/parts.ts";
import { CLOCK_UNITS, type Recurrence, recurrenceOf } from "../rrule/recurrence.ts";
import { combined } from "../slots/pattern.ts";
import type { Moment } from "../time/instant.ts";
import { asDayOfSeries } from "./all-day.ts";
import { type Component, valuesOf } from "./components.ts";

/** The RRULEs of an event or zone. Exceptions are stepped over one by one, so there may be only one a day. */
export function readRepetitions(component: Component, start: Moment): Recurrence[] {
  return valuesOf(component, "rrule").map(({ text }) => {
    const parts = readParts(text);
    if (start.dateOnly && parts.until) parts.until = asDayOfSeries(parts.until);
    const recurrence = recurrenceOf(parts, start.wall);
    if (!CLOCK_UNITS[recurrence.parts.frequency] && combined(recurrence.times).size === 1) return recurrence;
    throw invalidAt(
      "",
      `${quote(text)} repeats within a day, and once a day is the limit. Use a daily window instead.`,
    );
  });
}
