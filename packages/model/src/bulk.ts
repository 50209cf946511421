import * as z from "zod";
import { JobFilter } from "./api.ts";
import { Name } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { closedObject } from "./validation.ts";

export const JobSelection = closedObject({
  names: z.array(Name).min(1).max(LIMITS.bulkNames).optional(),
  filter: JobFilter.optional().describe("Every job that the list would show for it. {} is all jobs."),
}).refine(({ names, filter }) => (names === undefined) !== (filter === undefined), {
  error: 'Give either "names" or "filter".',
  when: ({ issues }) => issues.length === 0,
});
export type JobSelection = z.output<typeof JobSelection>;

export const RunSelection = closedObject({ ids: z.array(z.string().max(100)).min(1).max(LIMITS.pageSize) });
export type RunSelection = z.output<typeof RunSelection>;

export const BulkResult = z.object({
  done: z
    .array(z.string())
    .describe("The jobs or runs that it changed. Those that were so already are not among them."),
  refused: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type BulkResult = z.output<typeof BulkResult>;
