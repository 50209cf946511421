import * as z from "zod";
import { Instant, Name, PositiveDuration } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { DIALECTS, LONGEST_SCHEDULE_TEXT, SCHEDULE_KINDS } from "./schedule-kinds.ts";
import { closedObject } from "./validation.ts";

export const Dialect = z.enum(DIALECTS);
export type Dialect = z.output<typeof Dialect>;

const Text = z.string().max(LONGEST_SCHEDULE_TEXT);

const ONLY_WITH = { dialect: "cron", days: "cron", afterFinish: "every" } as const;

/** The shape of a schedule. What its texts mean is the schedule package's business. */
export const Schedule = closedObject({
  cron: Text.optional(),
  dialect: Dialect.optional(),
  days: z.literal("both").optional().describe("The day of the month and the weekday must both match."),
  timespec: Text.optional().describe("A Spludlow time spec, such as 09:00-17:00@15/week."),
  every: PositiveDuration.optional(),
  afterFinish: z.boolean().optional().describe("Count `every` from the end of the previous run."),
  rrule: Text.optional().describe("An RFC 5545 recurrence rule."),
  at: Text.optional(),
  startup: z.literal(true).optional(),
  from: Text.optional(),
  until: Text.optional(),
  between: Text.optional().describe("A daily window, HH:MM[:SS]-HH:MM[:SS]; both ends are inside it."),
  except: z.array(Name).max(100).optional().describe("Calendars on whose dates the schedule is skipped."),
}).superRefine((schedule, context) => {
  if (context.issues.length > 0) return;
  const kinds = SCHEDULE_KINDS.filter((kind) => schedule[kind] !== undefined);
  if (kinds.length === 0) context.addIssue(`A schedule needs one of: ${SCHEDULE_KINDS.join(", ")}.`);
  if (kinds.length > 1) context.addIssue(`It has ${kinds.join(" and ")}. Give each a schedule of its own.`);
  for (const [key, kind] of Object.entries(ONLY_WITH)) {
    if (key in schedule && schedule[key as keyof typeof ONLY_WITH] !== undefined && schedule[kind] === undefined) {
      context.addIssue({ code: "custom", path: [key], message: `This applies only to "${kind}". Remove it.` });
    }
  }
});
export type Schedule = z.output<typeof Schedule>;

export const Schedules = z.array(Schedule).max(LIMITS.schedulesPerJob);

export const PreviewRequest = closedObject({
  schedules: Schedules,
  timezone: Text.optional(),
  after: Text.optional(),
  job: Name.optional().describe(
    "A saved job. If these are its schedules, an interval keeps the phase that it has there.",
  ),
  count: z.int().min(1).max(LIMITS.pageSize).default(5),
});
export type PreviewRequest = z.output<typeof PreviewRequest>;

export const Preview = z.object({
  next: z.array(Instant),
  description: z.string(),
  clockChange: z.string().nullable().describe("What the next clock change that touches these schedules does to them."),
});
export type Preview = z.output<typeof Preview>;
