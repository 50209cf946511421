import { quote, type Schedule } from "@belfry/model";
import type { Section } from "./section.ts";

type ScheduleSection = Pick<
  Section<"CronSchedule" | "DayOfMonthANDDayOfWeek" | "ScheduleFrom" | "ScheduleTo">,
  "text" | "flag" | "remark" | "placeOf"
>;

const RFC_3339 = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;
const TOOLS_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

const TOOLS_ITEM = /^(?:[*?]|(\d+|[a-z]{3})(?:-(\d+|[a-z]{3}))?)(?:\/\d+)?$/i;
const MONTHS = "- jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");

export function scheduleOf(section: ScheduleSection): Schedule {
  const cron = cronOf(section);
  const from = timeOf(section, "ScheduleFrom");
  const until = timeOf(section, "ScheduleTo");
  return {
    cron,
    dialect: "hornbill",
    ...(section.flag("DayOfMonthANDDayOfWeek") && { days: "both" }),
    ...(from && { from }),
    ...(until && { until }),
  };
}

function cronOf(section: ScheduleSection): string {
  const fields = section.text("CronSchedule").trim().split(/\s+/);
  const cron = fields.join(" ");
  if (cron.startsWith("@")) return cron;
  const place = section.placeOf("CronSchedule");
  if (fields.length === 5) {
    const message = `The five fields of ${quote(cron)} start with the second, as in Hornbill's tool, and not with the minute.`;
    section.remark("info", message, place);
  }
  const foreign = cron.split(/[ ,]/).find((item) => !toolReads(item));
  if (foreign)
    section.remark("fatal", `Hornbill's tool cannot read ${quote(foreign)}, and never ran this entry.`, place);
  return cron;
}

/** It knows no `L`, `W` or `#`, and no range that wraps. */
function toolReads(item: string): boolean {
  const [match, start, end] = TOOLS_ITEM.exec(item.toLowerCase()) ?? [];
  return start && end ? numberOf(start) <= numberOf(end) : match !== undefined;
}

function numberOf(value: string): number {
  return /^\d/.test(value) ? Number(value) : Math.max(MONTHS.indexOf(value), WEEKDAYS.indexOf(value));
}

function timeOf(section: ScheduleSection, key: "ScheduleFrom" | "ScheduleTo"): string {
  const time = section.text(key).trim();
  if (time === "" || TOOLS_TIME.test(time)) return time;
  const cause = `Hornbill's tool reads only times like 2027-01-31T08:00:00.000Z, so with ${quote(time)} it made no call.`;
  if (RFC_3339.test(time))
    section.remark("warning", `${cause} Belfry reads it, and makes the calls.`, section.placeOf(key));
  else section.remark("fatal", cause, section.placeOf(key));
  return time;
}
