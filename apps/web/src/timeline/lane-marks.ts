import { isFailure, type Lane, type RunStatus } from "@belfry/model";
import type { Mark } from "../ui/scrubber.tsx";
import { RUN_STATUSES } from "../ui/status.tsx";

/** Each kind has a shape of its own as well as a colour. */
export const MARK_KINDS = {
  succeeded: { word: "Succeeded", height: 0.5 },
  failed: { word: "Failed", height: 1 },
  active: { word: "Under way", height: 0.75 },
  missed: { word: "Missed", height: 0.75 },
  skipped: { word: "Skipped or cancelled", height: 0.08 },
  planned: { word: "Planned", height: 0.5 },
};

function kindOf(status: RunStatus): keyof typeof MARK_KINDS {
  if (isFailure(status)) return "failed";
  if (status === "succeeded" || status === "missed") return status;
  return status === "skipped" || status === "cancelled" ? "skipped" : "active";
}

export interface LaneMark extends Mark {
  word: string;
  count: number;
  /** Absent for a run that is still to come. */
  runId?: string;
}

export function marksOf({ past, future }: Lane, now: number): LaneMark[] {
  const drawn = (kind: keyof typeof MARK_KINDS) => ({ look: `mark-${kind}`, height: MARK_KINDS[kind].height });
  return [
    ...past.map(({ from, until, count, status, runId }) => ({
      ...drawn(kindOf(status)),
      key: runId,
      runId,
      word: RUN_STATUSES[status].word,
      count,
      from: Date.parse(from),
      // It has grown since it was read.
      until: Math.max(Date.parse(until), status === "running" || status === "waiting" ? now : 0),
    })),
    ...future.map(({ from, until, count }) => ({
      ...drawn("planned"),
      key: from,
      word: MARK_KINDS.planned.word,
      count,
      from: Date.parse(from),
      until: Date.parse(until),
    })),
  ].sort((a, b) => a.from - b.from);
}
