import { HOUR, plural, toInstant } from "@belfry/model";
import type { Timetable } from "@belfry/schedule";
import type { JobRow } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { Unreadable } from "../plans/plans.ts";
import { withDueAt } from "./position.ts";

const JOBS_PER_READ = 1000;
/** More than a change of law moves a zone's clocks by. */
const LARGEST_SHIFT_MS = 3 * HOUR;
const MOVES_NAMED = 20;

/** What a slot that was worked out under other zone rules has become. Those rules are not known any more. */
function counterpart(timetable: Timetable, slot: number, lastSlot: number | null, savedAt: number): number | null {
  const earliest = Math.max(slot - LARGEST_SHIFT_MS, lastSlot ?? 0);
  // What lies nearer to the last slot is that one again.
  const pastLast = Math.max(earliest, (slot + (lastSlot ?? 0)) / 2);
  const isStillSlot = timetable.nextSlot(slot - 1) === slot;
  if (isStillSlot) return timetable.nextSlot(Math.min(slot - 1, Math.max(pastLast, savedAt)));
  const next = timetable.nextSlot(pastLast);
  return next !== null && next <= slot + LARGEST_SHIFT_MS ? next : timetable.nextSlot(earliest);
}

/**
 * Zone rules come with Node. Under new ones, a stored next slot would run beside its counterpart, or neither would.
 * Each node looks once, so that the last to be upgraded mends what the others stored meanwhile.
 */
export async function followZoneData(step: Step, parts: Parts): Promise<void> {
  const { tables, now } = step;
  const [name, version] = [`zoneData ${parts.node}`, `${process.versions.tz}`];
  if ((await tables.entries.get("instance", name)) === version) return;
  await tables.entries.put({ kind: "instance", name, value: version, updatedAt: now });

  const moves: string[] = [];
  for (let jobs = await tables.jobs.after(0, JOBS_PER_READ); jobs.length > 0;) {
    moves.push(...(await moveSlots(step, parts, jobs)));
    jobs = await tables.jobs.after(jobs.at(-1)?.id ?? 0, JOBS_PER_READ);
  }
  if (moves.length === 0) return;
  const named = [...moves.slice(0, MOVES_NAMED), ...(moves.length > MOVES_NAMED ? ["and more"] : [])].join("; ");
  const warning = `The time zone rules of ${version} move the next slot of ${plural(moves.length, "job")}: ${named}.`;
  step.afterCommit(() => parts.journal.warn(warning));
}

/** Answers with each move in words. */
async function moveSlots({ tables, touched }: Step, { plans }: Parts, jobs: readonly JobRow[]): Promise<string[]> {
  const ahead = jobs.filter((job): job is JobRow & { nextSlot: number } => job.nextSlot !== null);
  const current = await plans.current(tables, ahead);
  const revisions = await tables.revisions.current(ahead.map((job) => job.id));
  const savedAt = new Map(revisions.map((revision) => [revision.jobId, revision.savedAt]));
  plans.forget(revisions);

  const moves: string[] = [];
  const positions = ahead.flatMap((job, index) => {
    const plan = current[index];
    if (!plan || plan instanceof Unreadable) return [];
    const nextSlot = counterpart(plan.timetable, job.nextSlot, job.lastSlot, savedAt.get(job.id) ?? 0);
    if (nextSlot === job.nextSlot) return [];
    touched.jobs.push(job.name);
    moves.push(`"${job.name}" from ${toInstant(job.nextSlot)} to ${nextSlot === null ? "none" : toInstant(nextSlot)}`);
    return { id: job.id, ...withDueAt(plan, { ...job, nextSlot }) };
  });
  await tables.jobs.advance(positions);
  return moves;
}
