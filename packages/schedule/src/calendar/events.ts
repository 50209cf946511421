import { DAY, faultsUnder, HOUR, invalidAt, MINUTE, quote, SECOND } from "@belfry/model";
import { readCompactMoment } from "../rrule/parts.ts";
import type { Recurrence } from "../rrule/recurrence.ts";
import type { Moment } from "../time/instant.ts";
import { UTC, type Zone } from "../time/zone.ts";
import { asDayOfSeries } from "./all-day.ts";
import { type Component, named, onlyValue, readComponents, requiredValue, type Value, valuesOf } from "./components.ts";
import { readRepetitions } from "./repetition.ts";
import { zonesOf } from "./zones.ts";

/** A date or time in an .ics file. Without a zone of its own, it takes the job's. */
export interface Stamp extends Moment {
  zone?: Zone;
}

/** Days are counted on the wall clock, the rest in elapsed time. */
export interface Length {
  days: number;
  elapsed: number;
}

interface Occasion {
  start: Stamp;
  length: Length;
}

export interface CalendarEvent extends Occasion {
  rules: Recurrence[];
  added: Occasion[];
  /** The starts of occurrences that were deleted, or replaced by events of their own. */
  removed: Stamp[];
}

type StampReader = (value: Value) => Stamp;

const RULE_LIMIT = 1000;
const DURATION = /^\+?P(?=.*\d)(?:(\d{1,3})W)?(?:(\d{1,4})D)?(?:T(?:(\d{1,5})H)?(?:(\d{1,7})M)?(?:(\d{1,8})S)?)?$/i;

function readLength(text: string): Length {
  const [match, ...digits] = DURATION.exec(text) ?? [];
  if (!match) throw invalidAt("", `${quote(text)} is not an iCalendar duration. Write it as P1D or PT1H30M.`);
  const [weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = digits.map((part) => Number(part ?? 0));
  return { days: weeks * 7 + days, elapsed: hours * HOUR + minutes * MINUTE + seconds * SECOND };
}

function lengthBetween(start: Stamp, end: Stamp): Length {
  const instant = ({ wall, zone = start.zone ?? end.zone ?? UTC }: Stamp) => zone.instantAt(wall);
  const length = instant(end) - instant(start);
  if (length < 0) throw invalidAt("", "It ends before it starts. Correct its DTEND.");
  const days = start.zone ? 0 : Math.floor(length / DAY);
  return { days, elapsed: length - days * DAY };
}

function readEvent(event: Component, readStamp: StampReader, replaced: Stamp[]): CalendarEvent {
  if (valuesOf(event, "exrule").length > 0) throw invalidAt("", "EXRULE is no longer part of iCalendar. Use EXDATE.");
  const start = readStamp(requiredValue(event, "dtstart"));
  const [end, duration] = [onlyValue(event, "dtend"), onlyValue(event, "duration")];
  let length = end ? lengthBetween(start, readStamp(end)) : readLength(duration?.text ?? "P0D");
  // An all-day event without an end, or one that ends on its own day, lasts that day.
  if (start.dateOnly && length.days + length.elapsed === 0) length = { days: 1, elapsed: 0 };
  const added = valuesOf(event, "rdate").map(({ text, tzid }) => {
    const [from = "", to] = text.split("/");
    const start = readStamp({ text: from, tzid });
    if (to === undefined) return { start, length };
    return { start, length: /P/i.test(to) ? readLength(to) : lengthBetween(start, readStamp({ text: to, tzid })) };
  });
  const gone = [...valuesOf(event, "exdate").map(readStamp), ...replaced];
  const removed = start.dateOnly ? gone.map(asDayOfSeries) : gone;
  return { start, length, added, removed, rules: readRepetitions(event, start) };
}

/** Names the event in whatever `read` refuses. */
function inEvent<Result>(event: Component, index: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const summary = valuesOf(event, "summary")[0]?.text;
    throw invalidAt(
      "",
      `Event ${index + 1}${summary ? ` (${quote(summary)})` : ""}: ${faultsUnder("", error)[0]?.message}`,
    );
  }
}

/** The events of an .ics file that are not cancelled. */
export function readEvents(text: string): CalendarEvent[] {
  const components = readComponents(text);
  if (named(components, "vfreebusy").length > 0)
    throw invalidAt("", "The file holds free and busy times (VFREEBUSY), which are not read. Export the events.");
  const zoneOf = zonesOf(components);
  const readStamp: StampReader = ({ text, tzid }) => {
    const moment = readCompactMoment(text);
    if (moment.offset === 0) return { ...moment, zone: UTC };
    return tzid && !moment.dateOnly ? { ...moment, zone: zoneOf(tzid) } : moment;
  };
  const all = named(components, "vevent");
  const uidOf = (event: Component) => valuesOf(event, "uid")[0]?.text;

  const replaced = new Map<string | undefined, Stamp[]>();
  all.forEach((event, index) => {
    inEvent(event, index, () => {
      const id = onlyValue(event, "recurrence-id");
      if (id?.range) throw invalidAt("", `RANGE=${id.range} is not supported. Split the series into two events.`);
      if (id) replaced.set(uidOf(event), (replaced.get(uidOf(event)) ?? []).concat(readStamp(id)));
    });
  });

  const events = all.flatMap((event, index) =>
    inEvent(event, index, () => {
      if (onlyValue(event, "status")?.text.toUpperCase() === "CANCELLED") return [];
      return readEvent(event, readStamp, (!onlyValue(event, "recurrence-id") && replaced.get(uidOf(event))) || []);
    }),
  );
  const rules = events.flatMap((event) => event.rules).length;
  if (rules > RULE_LIMIT)
    throw invalidAt("", `The file has ${rules} repeating events, and the limit is ${RULE_LIMIT}.`);
  return events;
}
