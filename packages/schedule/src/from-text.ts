import { type Dialect, invalidAt, quote, read, Schedule } from "@belfry/model";
import { splitFields } from "./cron/expression.ts";
import { looksLikeTimespec } from "./timespec.ts";

/** Each form has a mark that no other has. Whatever has none of them is cron. */
function recognise(text: string): Schedule {
  if (/^(@reboot|@?startup)$/i.test(text)) return { startup: true };
  if (/^(RRULE:|DTSTART[:;])|\bFREQ=/i.test(text)) return { rrule: text };
  const every = /^every\s+(.*)$/is.exec(text)?.[1];
  if (every) return { every: /^(second|minute|hour|day|week)$/i.test(every) ? `1 ${every}` : every };
  const at = /^(?:at\s+)?(\d{4}-\d\d-\d.*)$/is.exec(text)?.[1];
  if (at) return { at };
  if (looksLikeTimespec(text)) return { timespec: text };
  if (text.startsWith("@") || text.includes("*") || splitFields(text).length >= 5) return { cron: text };
  const forms =
    'cron ("0 3 * * *"), "every 90s", a time spec ("08:30/week"), an RRULE ("FREQ=DAILY") or a time ("2027-04-16T10:30")';
  throw invalidAt("", `${quote(text)} is not a schedule. Write ${forms}.`);
}

/** Tells which kind of schedule one line of text is. Its meaning is checked when it is compiled. */
export function scheduleFromText(text: string, dialect?: Dialect): Schedule {
  const schedule = recognise(text.trim());
  if (dialect && schedule.cron === undefined) {
    throw invalidAt("dialect", `A dialect applies only to cron, and ${quote(text)} is not cron. Leave it out.`);
  }
  return read(Schedule, dialect ? { ...schedule, dialect } : schedule);
}
