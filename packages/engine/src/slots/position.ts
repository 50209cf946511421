import { HOUR, SECOND } from "@belfry/model";
import { earliest } from "@belfry/schedule";
import type { Position } from "@belfry/store";
import type { ScheduledPlan } from "../plans/plan.ts";
import type { Timetables } from "../plans/timetables.ts";

export type Schedulable = Pick<ScheduledPlan, "job" | "anchor" | "timetable" | "jitterMs">;

/** A clock that goes back further than this was wrong before, so jobs go on from the new time instead of waiting. */
export const LONGEST_SET_BACK_MS = 3 * HOUR;

export function delaySlot({ timetable }: Schedulable, delayFrom: number | null): number | null {
  return delayFrom === null ? null : timetable.afterFinish(delayFrom);
}

/** Completes a position with the time at which the loop must come back to it. */
export function withDueAt(
  plan: Schedulable,
  { nextSlot, lastSlot, delayFrom, replaySlot }: Omit<Position, "dueAt">,
): Position {
  const slot = earliest([nextSlot, replaySlot, delaySlot(plan, delayFrom)]);
  return { nextSlot, lastSlot, delayFrom, replaySlot, dueAt: slot === null ? null : slot + plan.jitterMs };
}

/**
 * After the clock is set back, calendar slots wait for it to pass `lastSlot` again, but an interval keeps its pace.
 * Its slots are then moved by a few milliseconds, since the instants themselves have had their verdicts.
 */
export function nextReplaySlot(plan: Schedulable, timetables: Timetables, lastSlot: number | null, now: number) {
  // Less than a second is the difference between two nodes, not a clock that was set.
  if (lastSlot === null || lastSlot <= now + SECOND) return null;
  const { schedules, timezone } = plan.job;
  const intervals = schedules.filter((schedule) => schedule.every !== undefined || /@every/i.test(schedule.cron ?? ""));
  const slot = timetables.of({ schedules: intervals, timezone }, plan.anchor).nextRun(now);
  return slot === null || slot > lastSlot ? null : slot + 1 + (Math.floor(lastSlot / 1000) % 10);
}

/** Where a job stands when it begins anew at `now`: nothing in the past is due, and nothing runs twice. */
export function positionAt(
  plan: Schedulable,
  timetables: Timetables,
  before: Pick<Position, "lastSlot" | "delayFrom"> & { isBusy: boolean },
  now: number,
): Position {
  const lastSlot = before.lastSlot !== null && before.lastSlot - now <= LONGEST_SET_BACK_MS ? before.lastSlot : null;
  if (!plan.job.enabled) return { nextSlot: null, lastSlot, delayFrom: null, replaySlot: null, dueAt: null };

  const isStillCounting =
    before.delayFrom !== null && before.delayFrom <= now && (delaySlot(plan, before.delayFrom) ?? 0) > now;
  const awaitsRun = before.isBusy && before.delayFrom === null;
  return withDueAt(plan, {
    nextSlot: plan.timetable.nextSlot(Math.max(now, lastSlot ?? now)),
    lastSlot,
    delayFrom: plan.timetable.waitsForFinish && !awaitsRun ? (isStillCounting ? before.delayFrom : now) : null,
    replaySlot: nextReplaySlot(plan, timetables, lastSlot, now),
  });
}

/** When the job will next run: unlike `dueAt`, it looks past excepted slots. */
export function nextRunAt(plan: Schedulable, position: Position): number | null {
  if (position.dueAt === null) return null;
  const onTimetable = position.nextSlot === null ? null : plan.timetable.nextRun(position.nextSlot - 1);
  return withDueAt(plan, { ...position, nextSlot: onTimetable }).dueAt;
}
