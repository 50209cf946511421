import type { Imported } from "@belfry/importers";
import type { Job, Note } from "@belfry/model";
import { likenessOf, timingOf, workOf } from "../importing/stored-jobs.ts";

const KEPT = "Its last good version runs until this is mended:";

/**
 * Adds the jobs whose entries an edit has made unreadable, as they were. An error names its job only if the entry got
 * that far; any other new error may be the remains of any job that is gone and that nothing has taken the place of.
 */
export function withLastGood<Whole extends Imported>(
  imported: Whole,
  own: ReadonlyMap<string, Job>,
  earlierNotes: readonly Note[],
): Whole {
  const errors = imported.notes.filter(({ level }) => level === "error");
  if (errors.length === 0) return imported;
  const { jobs } = imported.bundle;
  const names = new Set(jobs.map(({ name }) => name));
  const gone = [...own.values()].filter(({ name }) => !names.has(name));
  const present = new Set(jobs.map(likenessOf));
  const newTraits = new Set(jobs.flatMap((job) => (own.has(job.name) ? [] : [workOf(job), timingOf(job)])));
  const earlier = new Set(earlierNotes.map(({ message }) => message));
  const earlierOf = new Set(earlierNotes.map(({ job, message }) => `${job} ${message}`));
  const isGone = new Set(gone.map(({ name }) => name));
  const nameless = errors.filter(({ job }) => !isGone.has(job ?? ""));

  function causeOf(job: Job): Note | undefined {
    if (present.has(likenessOf(job))) return undefined;
    const named = errors.find((error) => error.job === job.name);
    if (named || newTraits.has(workOf(job)) || newTraits.has(timingOf(job))) return named;
    return nameless.find(({ message }) => !earlier.has(message) || earlierOf.has(`${job.name} ${KEPT} ${message}`));
  }

  const kept: Job[] = [];
  const notes = [...imported.notes];
  for (const job of gone) {
    const cause = causeOf(job);
    if (!cause) continue;
    kept.push(job);
    notes.push({ ...cause, level: "warning", job: job.name, message: `${KEPT} ${cause.message}` });
  }
  // The reader cut their followers loose, so those stay as they were too.
  const keptNames = new Set(kept.map(({ name }) => name));
  const asBefore = (job: Job) => {
    const before = own.get(job.name);
    return before?.after.some((after) => keptNames.has(after.job)) ? before : job;
  };
  return { ...imported, notes, bundle: { ...imported.bundle, jobs: [...jobs.map(asBefore), ...kept] } };
}
