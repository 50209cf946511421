import type { SavedJob, Trigger } from "@belfry/model";
import type { BusyRun } from "@belfry/store";

export type OverlapRuling = "start" | "wait" | "replace" | "refuse" | { skip: string };

/** Under `overlap: allow`, a stalled job would otherwise queue slots without end. */
const MOST_WAITING_SLOTS = 100;

/** Chains and hooks wait their turn, but not when they come faster than the job can ever run. */
const MOST_WAITING_STARTS = 1000;

const isWaiting = (run: Pick<BusyRun, "status" | "attempts">) => run.status === "queued" && run.attempts === 0;

/** What becomes of a new run, given the unfinished runs of the same variant. */
export function ruleOnOverlap(
  policy: SavedJob["overlap"],
  start: { trigger: Trigger; waitsItsTurn: boolean },
  busy: readonly Pick<BusyRun, "status" | "attempts" | "trigger">[],
): OverlapRuling {
  if (busy.length === 0) return "start";
  const isSlot = start.trigger === "schedule" && !start.waitsItsTurn;

  if ((start.trigger === "chain" || start.trigger === "hook") && busy.filter(isWaiting).length >= MOST_WAITING_STARTS) {
    return { skip: `${MOST_WAITING_STARTS} earlier runs were still waiting to start.` };
  }
  if (policy === "allow") {
    const isFull =
      isSlot && busy.filter((run) => isWaiting(run) && run.trigger === "schedule").length >= MOST_WAITING_SLOTS;
    return isFull ? { skip: `${MOST_WAITING_SLOTS} earlier slots were still waiting to start.` } : "start";
  }
  if (start.waitsItsTurn) return "wait";
  if (policy === "replace") return "replace";
  if (policy === "skip" && start.trigger === "manual") return "refuse";
  if (policy === "skip" && isSlot) {
    return {
      skip: busy.every(isWaiting)
        ? "The previous run was still waiting to start."
        : "The previous run was still running.",
    };
  }
  const keepsOneWaiting = isSlot || start.trigger === "startup";
  return keepsOneWaiting && busy.some((run) => isWaiting(run) && run.trigger === start.trigger)
    ? { skip: "An earlier run was already waiting." }
    : "wait";
}

/** A backfill was asked for, and under `missed: all` every slot is to have its turn. */
export function isReplaceable({ missed }: SavedJob, run: Pick<BusyRun, "status" | "attempts" | "trigger">): boolean {
  return run.trigger !== "backfill" && !(missed === "all" && run.trigger === "schedule" && isWaiting(run));
}
