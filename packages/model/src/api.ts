import * as z from "zod";
import { Instant, InstantInput } from "./fields.ts";
import { JobState } from "./job.ts";
import { LIMITS } from "./limits.ts";
import { LogStream } from "./log.ts";
import { Run, RunStatus, WaitKind } from "./run.ts";
import { closedObject } from "./validation.ts";

export interface Page<Item> {
  items: Item[];
  cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), cursor: z.string().nullable() });
}

export const paging = {
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(100),
  cursor: z.string().max(1000).optional(),
};

export const PageQuery = closedObject(paging);
export type PageQuery = z.output<typeof PageQuery>;

export const JobFilter = closedObject({
  q: z.string().max(200).optional().describe("Words to find in the name, description or tags."),
  tag: z.string().max(100).optional(),
  state: JobState.optional(),
  source: z.string().max(1100).optional().describe("KIND:NAME, such as module:billing."),
});
export type JobFilter = z.output<typeof JobFilter>;

export const JobQuery = closedObject({ ...paging, ...JobFilter.shape });
export type JobQuery = z.output<typeof JobQuery>;

export const RunQuery = closedObject({
  ...paging,
  job: z.string().optional(),
  status: RunStatus.optional(),
  waitingFor: WaitKind.optional().describe("Only the runs that are waiting for this."),
  node: z.string().max(LIMITS.nameLength).optional(),
  upstream: z.string().max(100).optional().describe("Only the runs that the run with this id started."),
  from: InstantInput.optional().describe("Only the runs that were due at or after this time."),
  until: InstantInput.optional().describe("Only the runs that were due at or before this time."),
});
export type RunQuery = z.output<typeof RunQuery>;

export const LogQuery = closedObject({
  ...RunQuery.omit({ waitingFor: true, upstream: true }).shape,
  q: z.string().trim().min(1).max(200).describe("Text to find within a line, in any letter case."),
});
export type LogQuery = z.output<typeof LogQuery>;

export const LogMatch = z.object({
  run: Run.pick({ id: true, job: true, status: true, dueAt: true }),
  lines: z.array(z.object({ line: z.int(), stream: LogStream, text: z.string() })).describe("The first few."),
  count: z.int().describe("How many of its lines match."),
});
export type LogMatch = z.output<typeof LogMatch>;

export const TagCount = z.object({ tag: z.string(), jobs: z.int() });
export type TagCount = z.output<typeof TagCount>;

export const Status = z.object({
  instanceName: z.string(),
  node: z.string(),
  timezone: z.string().describe("The server's zone, which a job without one is given."),
  now: Instant,
  paused: z.boolean(),
  dryRun: z.boolean(),
  stopping: z.boolean(),
  alarm: z.string().nullable().describe("What keeps Belfry from working, such as a full disk."),
});
export type Status = z.output<typeof Status>;

/** An error as the API sends it (RFC 9457). */
export const Problem = z.object({
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  faults: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  busyRunId: z.string().optional().describe("The run that stands in the way."),
});
export type Problem = z.output<typeof Problem>;
