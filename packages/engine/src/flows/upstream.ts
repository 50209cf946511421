import { type After, isFailure, type Upstream } from "@belfry/model";
import type { NamedRun } from "@belfry/store";

/** Stands for a run of a firing that was skipped because its combination was busy. */
export const SKIPPED_SIBLING = JSON.stringify({ status: "skipped" });

export function upstreamOf(run: NamedRun, headers: Upstream["headers"] = {}): Upstream {
  const { job, id, status, reason, statusCode, exitCode } = run;
  return { job, id, status, reason, output: JSON.parse(run.output ?? "null"), statusCode, exitCode, headers };
}

/** A firing succeeded if all its runs did, and failed if any did. The run that says so stands for it. */
export function worseOf(earlier: Upstream | undefined, later: Upstream): Upstream {
  if (!earlier || earlier.status === "succeeded") return later;
  if (isFailure(later.status) && !isFailure(earlier.status)) return later;
  return earlier.id === undefined ? { ...later, status: "skipped", reason: "A part of it was skipped." } : earlier;
}

export function isOutcome(on: After["on"], { status }: Upstream): boolean {
  return on === "end" || (on === "success" ? status === "succeeded" : isFailure(status));
}
