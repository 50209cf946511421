import { type BackfillRequest, invalidAt, isActive, LIMITS, Refusal, toInstant, within } from "@belfry/model";
import { readInstant } from "@belfry/schedule";
import type { JobRow, Tables } from "@belfry/store";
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

type Records = Awaited<ReturnType<Tables["history"]["ofSlots"]>>;

const covers = (record: Records[number], slot: number) =>
  record.slot !== null && record.slot <= slot && slot <= (record.lastSlot ?? record.slot);

/** A slot of which nothing is open is done under any variant, since the matrix or the nodes may have changed since. */
function doneIn(records: Records, repeat: boolean): (slot: number, variant: string) => boolean {
  const isDone = ({ status }: Records[number]) => isActive(status) || (status === "succeeded" && !repeat);
  const done = new Set(records.filter(isDone).map(({ slot, variant }) => `${slot} ${variant}`));
  const undone = records.filter((record) => !isDone(record));
  const isOpenAt = (slot: number) => undone.some((it) => covers(it, slot) && !done.has(`${slot} ${it.variant}`));
  const begun = new Set(
    records.filter((record) => isDone(record) && record.trigger === "schedule").map(({ slot }) => slot ?? 0),
  );
  const closed = new Set([...begun].filter((slot) => !isOpenAt(slot)));
  return (slot, variant) => closed.has(slot) || done.has(`${slot} ${variant}`);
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

  const isDone = doneIn(records, request.repeat ?? false);
  const prunedUntil = request.repeat ? null : (await tables.retention.pruned(job.id)).prunedUntil;
  const isOnRecord = (slot: number) => records.some((it) => covers(it, slot));
  const forgotten = slots.findLast((slot) => prunedUntil !== null && slot <= prunedUntil && !isOnRecord(slot));
  if (forgotten !== undefined) {
    const remedy = 'Begin after it, or set "repeat" to run the whole range whatever became of it.';
    throw new Refusal(
      "conflict",
      `The slot at ${toInstant(forgotten)} may have succeeded: its history is no longer kept. ${remedy}`,
    );
  }
  return slots.map((slot) => ({
    trigger: "backfill",
    slot,
    dueAt: now,
    waitsItsTurn: true,
    variants,
    params: request.params,
    isDone: (variant) => isDone(slot, variant),
  }));
}
