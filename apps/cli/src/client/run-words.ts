import { formatDuration, isActive, isFailure, type Run, type RunStatus, SECOND } from "@belfry/model";
import type { Colour } from "../terminal/outlet.ts";

export function colourOfStatus(status: RunStatus): Colour {
  if (status === "succeeded") return "green";
  if (isFailure(status)) return "red";
  return isActive(status) ? "cyan" : "yellow";
}

/** Empty unless it has started and ended. */
export function durationOf({ startedAt, finishedAt }: Run): string {
  if (!startedAt || !finishedAt) return "";
  const ms = Math.max(0, Date.parse(finishedAt) - Date.parse(startedAt));
  return formatDuration(ms < SECOND ? ms : Math.round(ms / SECOND) * SECOND);
}

const VERBS: Record<RunStatus, string> = {
  queued: "is queued",
  running: "is running",
  waiting: "is waiting",
  succeeded: "succeeded",
  failed: "failed",
  timedOut: "timed out",
  interrupted: "was interrupted",
  cancelled: "was cancelled",
  skipped: "was skipped",
  missed: "was missed",
};

/** Where a run stands, and why. */
export function standingOf(run: Run): string {
  const { id, job, status, reason, dryRun } = run;
  const took = durationOf(run);
  const sentence = `${dryRun ? "Dry run" : "Run"} ${id} of ${job} ${VERBS[status]}${took && ` after ${took}`}.`;
  return reason ? `${sentence} ${reason}` : sentence;
}
