import type { RunStatus } from "./run.ts";

// Apart from the schemas, so that the dashboard can use them without loading zod.

export const ACTIVE_STATUSES = ["queued", "running", "waiting"] as const;
export const FAILURE_STATUSES = ["failed", "timedOut", "interrupted"] as const;

export const isActive = (status: RunStatus) => (ACTIVE_STATUSES as readonly RunStatus[]).includes(status);
export const isFailure = (status: RunStatus) => (FAILURE_STATUSES as readonly RunStatus[]).includes(status);
