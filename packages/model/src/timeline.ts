import * as z from "zod";
import { JobFilter, paging } from "./api.ts";
import { Instant, InstantInput } from "./fields.ts";
import { RunStatus } from "./run.ts";
import { closedObject } from "./validation.ts";

const span = { ...JobFilter.shape, from: InstantInput, until: InstantInput };

export const TimelineQuery = closedObject({
  ...span,
  ...paging,
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export type TimelineQuery = z.output<typeof TimelineQuery>;

const stretch = {
  from: Instant,
  until: Instant,
  count: z.int().describe("Runs or slots that lie too close to tell apart are drawn as one."),
};

export const Lane = z.object({
  job: z.string(),
  paused: z.boolean(),
  usualMs: z.number().nullable().describe("The median length of its latest successful runs."),
  past: z.array(z.object({ ...stretch, status: RunStatus, runId: z.string().describe("The latest of them.") })),
  future: z.array(z.object(stretch)),
});
export type Lane = z.output<typeof Lane>;

export const LoadQuery = closedObject({ ...span, buckets: z.coerce.number().int().min(1).max(480).default(96) });
export type LoadQuery = z.output<typeof LoadQuery>;

export const Load = z.object({
  runs: z
    .array(z.number())
    .describe("For each equal part of the span, the runs that are under way at some time in it."),
  estimated: z.boolean().describe("There are so many jobs that the future was worked out from a sample."),
});
export type Load = z.output<typeof Load>;
