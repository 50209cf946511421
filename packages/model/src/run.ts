import * as z from "zod";
import { Instant, JsonValue, Params } from "./fields.ts";
import { Progress } from "./flow.ts";
import { ACTIVE_STATUSES, FAILURE_STATUSES } from "./statuses.ts";
import { closedObject } from "./validation.ts";

export const RunStatus = z.enum([
  ...ACTIVE_STATUSES,
  "succeeded",
  ...FAILURE_STATUSES,
  "cancelled",
  "skipped",
  "missed",
]);
export type RunStatus = z.output<typeof RunStatus>;

export const Trigger = z.enum(["schedule", "startup", "manual", "chain", "hook", "backfill"]);
export type Trigger = z.output<typeof Trigger>;

export const WaitKind = z.enum(["callback", "ping", "approval"]);
export type WaitKind = z.output<typeof WaitKind>;

export const Attempt = z.object({
  status: RunStatus,
  startedAt: Instant,
  finishedAt: Instant.nullable(),
  reason: z.string().nullable(),
});
export type Attempt = z.output<typeof Attempt>;

export const Run = z.object({
  id: z.string(),
  job: z.string(),
  revision: z.int(),
  status: RunStatus,
  trigger: Trigger,
  slot: Instant.nullable(),
  lastSlot: Instant.nullable().describe("The end of a stretch of skipped or missed slots."),
  count: z.int().describe("How many slots this record stands for."),
  params: Params,
  queue: z.string(),
  dueAt: Instant.describe("The slot plus jitter, or the time at which the run was asked for."),
  startedAt: Instant.nullable(),
  finishedAt: Instant.nullable(),
  lateMs: z.number().nullable().describe("From dueAt to startedAt."),
  nextAttemptAt: Instant.nullable(),
  node: z.string().nullable(),
  attempts: z.int().describe("How many attempts have started."),
  attemptHistory: z.array(Attempt),
  output: JsonValue,
  abridged: z.boolean().describe("A list leaves out a large `output` or `params`. Read the run itself for them."),
  statusCode: z.int().nullable(),
  exitCode: z.int().nullable(),
  reason: z.string().nullable().describe("Why it did not succeed, or what it is waiting for."),
  dryRun: z.boolean(),
  flowId: z.string().describe("The same for all runs that come of one start: the id of its first run."),
  upstream: z.object({ job: z.string(), id: z.string() }).nullable().describe("The run that this one follows."),
  waitingFor: WaitKind.nullable(),
  waitingUntil: Instant.nullable(),
  progress: Progress.nullable(),
});
export type Run = z.output<typeof Run>;

export const RunSummary = Run.pick({
  id: true,
  status: true,
  trigger: true,
  slot: true,
  count: true,
  dueAt: true,
  startedAt: true,
  finishedAt: true,
  reason: true,
  dryRun: true,
});
export type RunSummary = z.output<typeof RunSummary>;

export const RunRequest = closedObject({
  params: Params.optional(),
  dryRun: z.boolean().optional().describe("Log what would be done, and do nothing."),
  debug: z.boolean().optional().describe("Log the request and the response."),
});
export type RunRequest = z.output<typeof RunRequest>;

export const BackfillRequest = closedObject({
  from: z.string().max(100).describe("The first slot to run; with an offset, or in the job's zone."),
  until: z.string().max(100).optional().describe("The last slot to run. Default: only the slot at `from`."),
  params: Params.optional(),
  repeat: z.boolean().optional().describe("Also run the slots that have already succeeded."),
});
export type BackfillRequest = z.output<typeof BackfillRequest>;

export const StartedRuns = Run.extend({ runs: z.array(z.string()).describe("The ids of all runs that were made.") });
export type StartedRuns = z.output<typeof StartedRuns>;
