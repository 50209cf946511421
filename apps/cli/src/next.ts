import { DIALECTS, type Dialect, didYouMean, invalidAt, LIMITS, type Preview, quote, within } from "@belfry/model";
import { checkTimezone, previewSchedules, readInstant, scheduleFromText } from "@belfry/schedule";
import { hostTimezone } from "@belfry/server/host-timezone";
import type { Report } from "./terminal/report.ts";
import { wholeNumber } from "./whole-number.ts";

export interface NextFlags {
  dialect?: string;
  timezone?: string;
  after?: string;
  count: string;
}

function inWords({ description, next, clockChange }: Preview, timeZone: string): string[] {
  const local = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    weekday: "short",
    day: "2-digit",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    timeZoneName: "shortOffset",
  });
  const slots = next.map((instant) => `  ${instant}  ${local.format(new Date(instant))}`);
  return [
    `${description} (${timeZone})`,
    ...(slots.length > 0 ? slots : ["It has no slot ahead."]),
    ...(clockChange ? [clockChange] : []),
  ];
}

function readDialect(text: string): Dialect {
  const dialect = DIALECTS.find((known) => known === text);
  if (dialect) return dialect;
  const remedy = `${didYouMean(text, DIALECTS)} Use one of: ${DIALECTS.join(", ")}.`;
  throw invalidAt("--dialect", `${quote(text)} is not allowed.${remedy}`);
}

export function next(text: string, flags: NextFlags): Report {
  const { timezone = hostTimezone(), after, count } = flags;
  checkTimezone(timezone);
  const dialect = flags.dialect === undefined ? undefined : readDialect(flags.dialect);
  const request = {
    schedules: [scheduleFromText(text, dialect)],
    timezone,
    after: after === undefined ? Date.now() : within("--after", () => readInstant(after, timezone)),
    count: wholeNumber("--count", count, LIMITS.pageSize),
  };
  const preview = previewSchedules(request, new Map());
  return { data: preview, lines: () => inWords(preview, timezone) };
}
