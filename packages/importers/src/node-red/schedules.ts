import { formatDuration, quote, Refusal, type Schedule, SECOND } from "@belfry/model";
import { checkTimezone, compileTimetable } from "@belfry/schedule";
import type { Fields } from "./fields.ts";
import type { FlowNode } from "./flows.ts";
import { setting } from "./settings.ts";
import { isScalar } from "./values.ts";

/** Past this, Node-RED's timer would overflow, so it drops the interval. */
const LONGEST_REPEAT_SECONDS = 2_147_483;

export interface Timing {
  schedules: Schedule[];
  timezone?: string;
}

const refuse = (why: string) => new Refusal("invalid", why);

function fixedSetting(fields: Fields, key: string, node: FlowNode): string {
  const value = setting(fields.text(key), node);
  if (isScalar(value)) return String(value).trim();
  throw refuse(`Its ${key} comes from the environment, and a schedule takes no variable.`);
}

export function injectTiming(node: FlowNode): Timing {
  const schedules: Schedule[] = node.fields.flag("once") ? [{ startup: true }] : [];
  const repeat = fixedSetting(node.fields, "repeat", node);
  const seconds = Number(repeat);
  if (!(seconds >= 0 && seconds <= LONGEST_REPEAT_SECONDS)) {
    throw refuse(`Node-RED ignores a repeat of ${quote(repeat)}: it takes up to ${LONGEST_REPEAT_SECONDS} seconds.`);
  }
  if (seconds > 0) return { schedules: [...schedules, { every: formatDuration(Math.max(1, seconds * SECOND)) }] };
  const crontab = fixedSetting(node.fields, "crontab", node);
  return checked({ schedules: crontab ? [...schedules, cronSchedule(crontab)] : schedules });
}

export function cronPlusTiming(node: FlowNode, option: Fields): Timing {
  const kind = option.word("expressionType") || "cron";
  if (kind !== "cron" && kind !== "dates") throw refuse(`Belfry has no ${quote(kind)} schedules.`);
  const expression = fixedSetting(option, option.has("expression") ? "expression" : "crontab", node);
  // Dates are read in the host's zone, whatever the node's.
  if (kind === "dates") return checked({ schedules: expression.split(",").map((date) => dateSchedule(date.trim())) });
  const timezone = fixedSetting(node.fields, "timeZone", node) || undefined;
  return checked({ schedules: [cronSchedule(expression)], timezone });
}

function checked(timing: Timing): Timing {
  const { schedules, timezone = "UTC" } = timing;
  checkTimezone(timezone);
  compileTimetable(schedules, { timezone, anchor: 0, calendars: new Map() });
  return timing;
}

/** As JavaScript's `Date` reads it: a number counts milliseconds, and a date alone is midnight in UTC. */
function dateSchedule(date: string): Schedule {
  if (/^\d{1,14}$/.test(date)) return { at: new Date(Number(date)).toISOString() };
  return { at: /^\d{4}-\d\d-\d\d$/.test(date) ? `${date}T00:00:00Z` : date.replace(/^([\d-]{10}) (?=\d)/, "$1T") };
}

/** Both nodes use the library cronosjs, which has an optional field for the second, and after that one for the year. */
function cronSchedule(expression: string): Schedule {
  const fields = expression.split(/\s+/);
  if (fields.length < 5 || fields.length > 7) return { cron: expression };
  const period = fields.length === 7 ? yearsOf(fields.pop() ?? "") : {};
  const [day = "", month = "", weekdays = ""] = fields.splice(-3);
  // There a step from one weekday ends on Saturday, and here on Sunday.
  const weekday = weekdays.replace(/(?<=^|,)\w+(?=\/)/g, (first) => `${first === "7" ? 0 : first}-6`);
  // There one of two day fields is always enough. Here it is so only if neither starts with a star.
  const areBothSet = [day, weekday].every((field) => field !== "*" && field !== "?");
  const days = areBothSet ? [day.replace(/^\*/, "1-31"), month, weekday.replace(/^\*/, "0-6")] : [day, month, weekday];
  return { cron: [...fields, ...days].join(" "), ...(fields.length === 3 && { dialect: "seconds" }), ...period };
}

function yearsOf(field: string): Pick<Schedule, "from" | "until"> {
  if (field === "*") return {};
  const [, first, last = first] = /^(\d{4})(?:-(\d{4}))?$/.exec(field) ?? [];
  if (!first)
    throw refuse(`The years ${quote(field)} are not one range. Give each a schedule with "from" and "until".`);
  return { from: `${first}-01-01`, until: `${last}-12-31` };
}
