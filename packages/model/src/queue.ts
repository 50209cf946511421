import * as z from "zod";
import { Name, PositiveDuration } from "./fields.ts";
import { closedObject } from "./validation.ts";

export const DEFAULT_QUEUE = "default";

export const Queue = closedObject({
  name: Name,
  concurrency: z.int().min(1).optional().describe("Runs at once; 1 gives strict order. Default: no limit."),
  rate: closedObject({ limit: z.int().min(1).max(10_000), per: PositiveDuration })
    .optional()
    .describe("At most `limit` starts in any span of `per`."),
});
export type Queue = z.output<typeof Queue>;

export const QueueView = Queue.extend({
  paused: z.boolean(),
  depth: z.int().describe("Runs that are queued."),
  running: z.int(),
});
export type QueueView = z.output<typeof QueueView>;
