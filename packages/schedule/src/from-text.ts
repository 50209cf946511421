import {
  type Dialect,
  invalidAt,
  LONGEST_SCHEDULE_TEXT,
  parsePositiveDuration,
  quote,
  type Schedule,
  within,
} from "@belfry/model";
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
  // The `Schedule` schema would say the same, but loading it takes longer than all the rest of `belfry next`.
  if (text.length > LONGEST_SCHEDULE_TEXT) {
    throw invalidAt("", `A schedule has at most ${LONGEST_SCHEDULE_TEXT} characters. Split it into several.`);
  }
  const schedule = recognise(text.trim());
  const { every } = schedule;
  if (every !== undefined) within("every", () => parsePositiveDuration(every));
  if (dialect && schedule.cron === undefined) {
    throw invalidAt("dialect", `A dialect applies only to cron, and ${quote(text)} is not cron. Leave it out.`);
  }
  return dialect ? { ...schedule, dialect } : schedule;
}
