import * as z from "zod";
import { type Json, Name } from "./fields.ts";
import type { RunStatus } from "./run.ts";
import { closedObject } from "./validation.ts";

export const After = closedObject({
  job: Name,
  on: z.enum(["success", "failure", "end"]).default("success"),
  if: z.string().min(1).max(1000).optional().describe("A condition, such as: upstream.statusCode == 200"),
});
export type After = z.output<typeof After>;

export const Hook = closedObject({
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]))
    .optional()
    .describe("Default: POST; for a heartbeat, GET or POST."),
  token: z
    .string()
    .min(1)
    .optional()
    .describe("A secret, as {{ secrets.NAME }}. Sent as a bearer token or as ?token=."),
  headers: z.record(z.string(), z.string().min(1)).optional().describe("Headers that a request must carry."),
  perMinute: z.int().min(1).max(60_000).default(60).describe("Requests that each node accepts."),
});
export type Hook = z.output<typeof Hook>;

/** The run that a chained run follows, as templates and conditions see it. */
export interface Upstream {
  job: string;
  id: string;
  status: RunStatus;
  reason: string | null;
  output: Json;
  statusCode: number | null;
  exitCode: number | null;
  /** By their names in lower case. */
  headers: Record<string, string>;
  /** After a join, each of the jobs that it waited for. */
  all?: Record<string, Upstream>;
}

export const Progress = closedObject({
  percent: z.coerce.number().min(0).max(100).optional(),
  message: z.string().max(1000).optional(),
});
export type Progress = z.output<typeof Progress>;

export const Decision = closedObject({
  name: z.string().min(1).max(100).optional().describe("The name of the person who decides."),
  comment: z.string().max(2000).optional(),
});
export type Decision = z.output<typeof Decision>;

export const FlowSummary = z.object({
  name: z.string().describe("Of the jobs that follow no other, the first by name."),
  jobs: z.int(),
  status: z.enum(["running", "failing", "idle"]).describe("The first that holds for any of its jobs."),
});
export type FlowSummary = z.output<typeof FlowSummary>;
