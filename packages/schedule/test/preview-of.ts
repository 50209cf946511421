import { Refusal } from "@belfry/model";
import { compileCalendar, compileTimetable, previewSchedules } from "../src/index.ts";

export const at = (text: string) => Date.parse(text);

/** An instant as the tests write it: without the seconds and milliseconds that are zero. */
export const short = (instant) => new Date(instant).toISOString().replace(/(:00)?\.000Z$/, "Z");

const compiled = (calendars = {}) =>
  new Map(
    Object.entries(calendars).map(([name, calendar]) => [name, compileCalendar({ name, dates: [], ...calendar })]),
  );

export function contextOf({ timezone = "UTC", after = "2027-01-01T00:00Z", calendars = {} } = {}) {
  return { timezone, anchor: at(after), calendars: compiled(calendars) };
}

export const timetableOf = (schedules, options = {}) => compileTimetable([schedules].flat(), contextOf(options));

export function previewOf(schedules, { count = 3, ...options } = {}) {
  const { timezone, anchor, calendars } = contextOf(options);
  return previewSchedules({ schedules: [schedules].flat(), timezone, after: anchor, count }, calendars);
}

export const nextOf = (schedules, options = {}) => previewOf(schedules, options).next.map(short);

/** The message of the refusal that `act` must throw. */
export function refusalOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("Nothing was refused.");
}
