import { formatDuration } from "@belfry/model";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { Unreadable } from "../plans/plans.ts";
import { LONGEST_SET_BACK_MS, positionAt } from "./position.ts";

const JOBS_PER_READ = 1000;

/** Brings every job and every waiting retry into line with a clock that was set back. */
export async function rewind(step: Step, { plans, journal }: Parts, setBackMs: number): Promise<void> {
  const { tables, now } = step;
  await tables.runs.wakeEarlier(setBackMs);
  for (let jobs = await tables.jobs.after(0, JOBS_PER_READ); jobs.length > 0;) {
    const ahead = jobs.filter((job) => job.dueAt !== null && (job.nextSlot ?? job.dueAt) > now);
    const current = await plans.current(tables, ahead);
    const positions = ahead.flatMap((job, index) => {
      const plan = current[index];
      if (!plan || plan instanceof Unreadable) return [];
      step.touched.jobs.push(job.name);
      // A millisecond off, so that it does not retrace instants that have had their verdicts.
      const delayFrom = job.delayFrom === null ? null : job.delayFrom - setBackMs - 1;
      return {
        id: job.id,
        ...positionAt(plan, plans.timetables, { lastSlot: job.lastSlot, delayFrom, isBusy: delayFrom === null }, now),
      };
    });
    await tables.jobs.advance(positions);
    jobs = await tables.jobs.after(jobs.at(-1)?.id ?? 0, JOBS_PER_READ);
  }
  const consequence =
    setBackMs > LONGEST_SET_BACK_MS
      ? "Schedules go on from the new time; a slot that is on record does not run again."
      : "No slot runs twice, and intervals keep their pace.";
  step.afterCommit(() => journal.warn(`The clock went back by ${formatDuration(setBackMs)}. ${consequence}`));
}
