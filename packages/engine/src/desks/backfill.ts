import { type BackfillRequest, invalidAt, isActive, LIMITS, toInstant, within } from "@belfry/model";
import { readInstant } from "@belfry/schedule";
import type { JobRow } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { ScheduledPlan, Variant } from "../plans/plan.ts";
import type { Firing } from "../runs/intake.ts";

function slotsIn(next: (after: number) => number | null, from: number, until: number, most: number): number[] {
  const slots: number[] = [];
  for (let slot = next(from - 1); slot !== null && slot <= until; slot = next(slot)) {
    if (slots.push(slot) > most) {
      throw invalidAt("until", `The range holds more than ${most} slots, the most for one backfill. Do it in parts.`);
    }
  }
  return slots;
}

/** The firings that run a job's past slots, oldest first. Unless told to repeat, they leave out what has been done. */
export async function backfillFirings(
  { tables, now }: Step,
  job: JobRow,
  { timetable, job: { timezone } }: ScheduledPlan,
  variants: readonly Variant[],
  request: BackfillRequest,
): Promise<Firing[]> {
  const from = within("from", () => readInstant(request.from, timezone));
  const until = within("until", () => readInstant(request.until ?? request.from, timezone));
  if (from > now)
    throw invalidAt("from", `${toInstant(from)} is still to come. Only past slots can be run afterwards.`);
  if (until < from) throw invalidAt("until", `${toInstant(until)} is before "from". Swap them.`);
  const end = Math.min(until, now);
  const most = Math.floor(LIMITS.runsPerCatchUp / variants.length);
  const records = await tables.history.ofSlots(job.id, from, end);

  // Excepted slots are run only when they are all that was asked for. Records add those of an earlier schedule.
  const due = slotsIn((after) => timetable.nextRun(after), from, end, most);
  const scheduled = due.length > 0 ? due : slotsIn((after) => timetable.nextSlot(after), from, end, most);
  const recorded = records
    .flatMap(({ slot, lastSlot }) => [slot, lastSlot])
    .filter(
      (slot): slot is number => slot !== null && slot >= from && slot <= end && timetable.nextSlot(slot - 1) !== slot,
    );
  const slots = [...new Set([...scheduled, ...recorded])].sort((a, b) => a - b);
  if (slots.length === 0) {
    const next = timetable.nextSlot(from);
    const hint = next === null ? "" : ` The first after that is at ${toInstant(next)}.`;
    const range = until === from ? `at ${toInstant(from)}` : `from ${toInstant(from)} to ${toInstant(end)}`;
    throw invalidAt("from", `"${job.name}" has no slot ${range}.${hint}`);
  }

  const isDone = ({ status }: (typeof records)[number]) =>
    isActive(status) || (status === "succeeded" && !request.repeat);
  const done = new Set(records.filter(isDone).map(({ slot, variant }) => `${slot} ${variant}`));
  return slots.map((slot) => ({
    trigger: "backfill",
    slot,
    dueAt: now,
    waitsItsTurn: true,
    variants,
    params: request.params,
    isDone: (variant) => done.has(`${slot} ${variant}`),
  }));
}
