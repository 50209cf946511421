import { Dialect, type Preview, PreviewRequest, read, within } from "@belfry/model";
import { checkTimezone, previewSchedules, readInstant, scheduleFromText } from "@belfry/schedule";
import { hostTimezone } from "@belfry/server/host-timezone";
import type { Report } from "./terminal/report.ts";

export interface NextFlags {
  dialect?: string;
  timezone?: string;
  after?: string;
  count?: string;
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

export function next(text: string, flags: NextFlags): Report {
  const { timezone = hostTimezone(), after, count } = flags;
  checkTimezone(timezone);
  const dialect = within("--dialect", () => read(Dialect.optional(), flags.dialect));
  const request = {
    schedules: [scheduleFromText(text, dialect)],
    timezone,
    after: after === undefined ? Date.now() : within("--after", () => readInstant(after, timezone)),
    count: within("--count", () => read(PreviewRequest.shape.count, /^\d+$/.test(count ?? "") ? Number(count) : count)),
  };
  const preview = previewSchedules(request, new Map());
  return { data: preview, lines: () => inWords(preview, timezone) };
}
