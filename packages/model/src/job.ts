import * as z from "zod";
import { Action } from "./action.ts";
import { NotifyRules } from "./channel.ts";
import { Duration, Instant, JsonValue, Name, Params, PositiveDuration } from "./fields.ts";
import { After, Hook } from "./flow.ts";
import { isRecord } from "./is-record.ts";
import { LIMITS } from "./limits.ts";
import { RunSummary } from "./run.ts";
import { Schedules } from "./schedule.ts";
import { JobSource } from "./source.ts";
import { closedObject } from "./validation.ts";

const Matrix = z.record(z.string(), z.array(JsonValue).min(1)).superRefine((matrix, context) => {
  if (context.issues.length > 0) return;
  const combinations = Object.values(matrix).reduce((product, values) => product * values.length, 1);
  if (combinations > LIMITS.matrixCombinations) {
    context.addIssue(`It makes ${combinations} combinations; the most is ${LIMITS.matrixCombinations}. Split the job.`);
    return;
  }
  for (const [key, values] of Object.entries(matrix)) {
    if (new Set(values.map((value) => JSON.stringify(value))).size < values.length) {
      context.addIssue({ code: "custom", path: [key], message: "A value stands here twice. List each once." });
    }
  }
});

const Retry = closedObject({
  attempts: z.int().min(1).max(1000).default(1).describe("Attempts in all."),
  delay: Duration.default("10s"),
  factor: z.number().min(1).max(100).default(2),
  maxDelay: Duration.optional().describe("Where the growing delay stops. Default: 1h, or `delay` if that is longer."),
});

export const Job = closedObject({
  name: Name,
  description: z.string().max(10_000).optional(),
  tags: z
    .array(z.string().regex(/^[^\p{Cc}]{1,100}$/u, "A tag is one line of 1 to 100 characters."))
    .max(100)
    .default([]),
  enabled: z.boolean().default(true),
  timezone: z.string().max(100).optional().describe("An IANA zone. Default: the server's, written in on save."),
  schedules: Schedules.default([]),
  action: Action,
  params: Params.optional(),
  matrix: Matrix.optional(),
  queue: Name.default("default"),
  node: Name.default("any").describe("any, primary, all, or a node's name."),
  overlap: z.enum(["skip", "queue", "replace", "allow"]).default("skip"),
  missed: z.enum(["once", "skip", "all"]).default("once"),
  missedWithin: PositiveDuration.optional(),
  onCrash: z.enum(["report", "rerun"]).default("report"),
  timeout: PositiveDuration.optional(),
  retry: Retry.optional(),
  jitter: Duration.default("0s"),
  after: z.array(After).max(LIMITS.upstreamsPerJob).default([]),
  join: z.enum(["any", "all"]).default("any").describe("Start after any of `after`, or once after all of them."),
  hook: Hook.optional().describe("Lets a request to /hooks/NAME start the job, or ping it if it is a heartbeat."),
  notify: NotifyRules.optional().describe("Who is alerted. Absent: the setting of the same name. []: nobody."),
});
export type Job = z.output<typeof Job>;
export type JobInput = z.input<typeof Job>;

export const SavedJob = Job.extend({ timezone: z.string() });
export type SavedJob = z.output<typeof SavedJob>;

/** One word for a job, the most urgent that applies. `manual` has no slots of its own; `ended` has none left. */
export const JobState = z.enum(["failing", "disabled", "paused", "scheduled", "ended", "manual"]);
export type JobState = z.output<typeof JobState>;

const readOnlyFields = {
  revision: z.int(),
  state: JobState,
  paused: z.boolean(),
  problem: z.string().nullable().describe("Why Belfry cannot schedule this job."),
  warning: z.string().nullable().describe("What needs attention, though the job is scheduled: a missing module, say."),
  source: JobSource.nullable(),
  followers: z.array(z.string()).describe("The jobs that name this one in `after`."),
  scheduleText: z.string(),
  nextRunAt: Instant.nullable(),
  lastRun: RunSummary.nullable().describe("The newest run that started, dry runs aside."),
  recentRuns: z.array(RunSummary).describe("Up to 20 records, newest first."),
};

export const JobView = SavedJob.extend(readOnlyFields);
export type JobView = z.output<typeof JobView>;

/** Lets a job that was read be written back as it is. */
export function withoutReadOnlyFields(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const isReadOnly = (key: string) => Object.hasOwn(readOnlyFields, key);
  if (!Object.keys(input).some(isReadOnly)) return input;
  return Object.fromEntries(Object.entries(input).filter(([key]) => !isReadOnly(key)));
}

export const Revision = z.object({ revision: z.int(), savedAt: Instant, job: SavedJob });
export type Revision = z.output<typeof Revision>;

export const JobCounts = z.object({ total: z.int(), states: z.record(JobState, z.int()) });
export type JobCounts = z.output<typeof JobCounts>;
