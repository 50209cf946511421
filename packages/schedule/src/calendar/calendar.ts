import { type Calendar, invalidAt, quote, within } from "@belfry/model";
import { memoize } from "../memoize.ts";
import type { Spans } from "../slots/series.ts";
import { endOf, type Moment, readMoment, startOf } from "../time/instant.ts";
import { UTC, type Zone } from "../time/zone.ts";
import { spansOfEvents } from "./event-spans.ts";
import { readEvents } from "./events.ts";
import { earliestOf, listedSpans } from "./spans.ts";

/** A calendar, understood. Its dates become instants only in the zone of a job. */
export interface Exceptions {
  spansIn(zone: Zone): Spans;
}

function readEntry(entry: Calendar["dates"][number]): { from: Moment; until: Moment } {
  if (typeof entry === "string") {
    const day = readMoment(entry);
    if (day.dateOnly) return { from: day, until: day };
    throw invalidAt("", `${quote(entry)} has a time. Write a date alone, or a range as { from, until }.`);
  }
  const from = within("from", () => readMoment(entry.from));
  const until = within("until", () => readMoment(entry.until));
  if (startOf(from, UTC) <= endOf(until, UTC)) return { from, until };
  throw invalidAt("", `The range ends on ${quote(entry.until)}, before it starts on ${quote(entry.from)}. Swap them.`);
}

export function compileCalendar({ dates, ics }: Calendar): Exceptions {
  const ranges = dates.map((entry, index) => within(`dates[${index}]`, () => readEntry(entry)));
  const events = ics === undefined ? [] : within("ics", () => readEvents(ics));
  return {
    spansIn: memoize(100, (zone: Zone) => {
      const typed = ranges.map(({ from, until }) => ({ start: startOf(from, zone), end: endOf(until, zone) }));
      return earliestOf([listedSpans(typed), ...spansOfEvents(events, zone)]);
    }),
  };
}
