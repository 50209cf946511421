import * as z from "zod";
import { Instant } from "./fields.ts";

/** A draining node finishes what it runs and starts nothing more. A lost one fell silent without stopping. */
export const NodeState = z.enum(["up", "draining", "stopped", "lost"]);
export type NodeState = z.output<typeof NodeState>;

export const NodeView = z.object({
  name: z.string(),
  state: NodeState,
  primary: z.boolean(),
  queues: z.array(z.string()).nullable().describe("The queues that it serves; null for all."),
  startedAt: Instant,
  lastSeenAt: Instant,
  running: z.int(),
});
export type NodeView = z.output<typeof NodeView>;
