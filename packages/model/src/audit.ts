import * as z from "zod";
import { paging } from "./api.ts";
import { Instant, JsonValue } from "./fields.ts";
import { closedObject } from "./validation.ts";

export const AuditKind = z.enum([
  "job",
  "run",
  "queue",
  "calendar",
  "variable",
  "secret",
  "setting",
  "channel",
  "node",
  "instance",
  "user",
  "token",
]);
export type AuditKind = z.output<typeof AuditKind>;

export const AuditAction = z.enum([
  "created",
  "updated",
  "deleted",
  "renamed",
  "paused",
  "resumed",
  "drained",
  "started",
  "cancelled",
  "approved",
  "rejected",
  "snoozed",
  "tested",
  "signedIn",
  "linkMade",
]);
export type AuditAction = z.output<typeof AuditAction>;

/** Something that was done. A secret's value is never part of it. */
export interface Deed {
  kind: AuditKind;
  action: AuditAction;
  /** For a run, its job's. */
  name: string;
  runId?: string;
  before?: unknown;
  after?: unknown;
}

export const AuditEntry = z.object({
  id: z.int(),
  at: Instant,
  actor: z.string(),
  kind: AuditKind,
  action: AuditAction,
  name: z.string().describe("For a run, its job's."),
  runId: z.string().nullable(),
  before: JsonValue,
  after: JsonValue,
  diff: z.array(z.object({ path: z.string(), before: JsonValue, after: JsonValue })).describe("For an update."),
});
export type AuditEntry = z.output<typeof AuditEntry>;

export const AuditQuery = closedObject({
  ...paging,
  actor: z.string().max(1100).optional(),
  kind: AuditKind.optional(),
  name: z.string().max(1000).optional(),
});
export type AuditQuery = z.output<typeof AuditQuery>;
