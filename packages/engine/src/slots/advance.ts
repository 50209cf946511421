import type { Position } from "@belfry/store";
import type { Timetables } from "../plans/timetables.ts";
import { delaySlot, nextReplaySlot, type Schedulable, withDueAt } from "./position.ts";
import { type Circumstances, judgeSlots, onlySlot, type Verdict } from "./verdicts.ts";

export interface Advance {
  verdicts: Verdict[];
  position: Position;
  /** A fixed delay ran out, and counts again only from the end of a run. */
  delayEnded: boolean;
}

/** The verdicts on a job's slots up to `until`, and where it stands after them. */
export function advance(
  plan: Schedulable,
  timetables: Timetables,
  before: Position,
  until: number,
  circumstances: Circumstances,
): Advance {
  const isDue = (slot: number | null): slot is number => slot !== null && slot <= until;
  let { nextSlot, lastSlot, replaySlot } = before;
  const delayed = delaySlot(plan, before.delayFrom);

  const verdicts: Verdict[] = [];
  for (const slot of [replaySlot, delayed]) {
    if (isDue(slot) && slot !== nextSlot) verdicts.push(...judgeSlots(onlySlot(slot), slot, until, circumstances));
  }
  if (isDue(nextSlot)) {
    verdicts.push(...judgeSlots(plan.timetable, nextSlot, until, circumstances));
    // Asked from the slot first, since every job of a herd then asks the same question.
    const following = plan.timetable.nextSlot(nextSlot);
    nextSlot = isDue(following) ? plan.timetable.nextSlot(until) : following;
  }
  if (isDue(replaySlot)) replaySlot = nextReplaySlot(plan, timetables, lastSlot, until);
  for (const verdict of verdicts)
    lastSlot = Math.max(lastSlot ?? 0, "lastSlot" in verdict ? verdict.lastSlot : verdict.slot);

  const delayEnded = isDue(delayed);
  const delayFrom = delayEnded ? null : before.delayFrom;
  return { verdicts, delayEnded, position: withDueAt(plan, { nextSlot, lastSlot, delayFrom, replaySlot }) };
}
