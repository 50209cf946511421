import type { Schedule } from "@belfry/model";
import { scheduleOf } from "./schedule.ts";
import { type Remark, Section } from "./section.ts";
import { readSteps, type Step } from "./steps.ts";
import type { Listing, Member } from "./tree.ts";

const KEYS = [
  "Enabled",
  "CronSchedule",
  "DayOfMonthANDDayOfWeek",
  "ScheduleFrom",
  "ScheduleTo",
  "Service",
  "API",
  "APIParams",
] as const;

/** JSON has no comments, so people label an entry with a key that the tool ignores. The first here names the job. */
const COMMENT_KEYS = [/^[\W_]*(name|title)[\W_]*$/i, /^[\W_]*(comment|description|\/\/|#)[\W_]*$/i];

type EntrySection = Section<(typeof KEYS)[number]>;

/** One item of `Schedule`. */
export interface Entry {
  place: Member["place"];
  comments: string[];
  enabled: boolean;
  schedule: Schedule;
  service: string;
  method: string;
  steps: Step[];
  remarks: Remark[];
}

export function readEntry(member: Member, list: Listing): Entry {
  const members = list(member);
  const comments = new Set(
    COMMENT_KEYS.flatMap((pattern) => members.filter(({ key, node }) => node.type === "string" && pattern.test(key))),
  );
  const section: EntrySection = new Section(
    member.place,
    members.filter((other) => !comments.has(other)),
    KEYS,
  );
  if (!section.get("Enabled"))
    section.remark("info", "Enabled is missing, so the job is disabled, as in Hornbill's tool.");
  const params = section.get("APIParams");
  if (params && params.node.type !== "object")
    section.mistyped("APIParams", 'an object with the keys "0", "1" and so on');
  const { steps, remarks } = readSteps(params ? list(params) : [], list);
  return {
    place: member.place,
    comments: [...comments].map(({ node }) => String(node.value).trim()).filter(Boolean),
    enabled: section.flag("Enabled"),
    schedule: scheduleOf(section),
    service: section.required("Service"),
    method: section.required("API"),
    steps,
    remarks: [...section.remarks, ...remarks],
  };
}
