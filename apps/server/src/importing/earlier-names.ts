import type { Job, Note } from "@belfry/model";
import type { Admitted } from "./admit.ts";
import { likenessOf, timingOf, workOf } from "./stored-jobs.ts";

/** Unlike `cd` or /usr/bin/php, it says what the job is for. */
const OWN_PROGRAM = /^(?!\S*\/s?bin\/[^\s.]+\s)\S*\/\S+/;

/** What a job calls, whatever it passes. */
function targetOf({ action }: Job): string | undefined {
  if (action.type === "hornbill") return `${action.instance} ${action.service} ${action.method}`;
  if (action.type === "module") return `${action.module} ${action.method}`;
  if (action.type === "http") return `${action.method} ${action.url.split("?", 1)}`;
  return action.type === "command" ? OWN_PROGRAM.exec(`${action.run}`)?.[0] : undefined;
}

/** The surest first. */
const SIGNS_OF_SAMENESS = [likenessOf, workOf, (job: Job) => targetOf(job)?.concat(timingOf(job))];

/** For each newcomer that takes the place of a job which has gone, that job's name. */
function predecessors(newcomers: readonly Job[], gone: readonly Job[]): Map<string, string> {
  const earlierNames = new Map<string, string>();
  const unclaimed = new Set(gone);
  for (const signOf of SIGNS_OF_SAMENESS) {
    if (unclaimed.size === 0) break;
    const bySign = new Map<string | undefined, Job[]>();
    for (const job of unclaimed) {
      const sign = signOf(job);
      if (sign !== undefined && !bySign.get(sign)?.push(job)) bySign.set(sign, [job]);
    }
    for (const job of newcomers) {
      const earlier = earlierNames.has(job.name) ? undefined : bySign.get(signOf(job))?.shift();
      if (!earlier) continue;
      earlierNames.set(job.name, earlier.name);
      unclaimed.delete(earlier);
    }
  }
  return earlierNames;
}

/**
 * A foreign entry is named after its comment or its call, so an edit may rename it. It then keeps the name that the
 * file's earlier import gave it, or the old job would fire beside the new.
 */
export function underEarlierNames(imported: Admitted, own: ReadonlyMap<string, Job>): Admitted {
  if (imported.from === "belfry") return imported;
  const { bundle, adopted } = imported;
  // An entry that has become unreadable has not gone.
  const present = new Set([...bundle.jobs.map(({ name }) => name), ...imported.notes.map(({ job }) => job)]);
  const earlierNames = predecessors(
    bundle.jobs.filter(({ name }) => !own.has(name) && !adopted.has(name)),
    [...own.values()].filter(({ name }) => !present.has(name)),
  );
  if (earlierNames.size === 0) return imported;

  const kept = (name: string) => earlierNames.get(name) ?? name;
  const jobs = bundle.jobs.map((job) => ({
    ...job,
    name: kept(job.name),
    after: job.after.map((after) => ({ ...after, job: kept(after.job) })),
  }));
  const notes = imported.notes.map((note): Note => (note.job ? { ...note, job: kept(note.job) } : note));
  for (const [name, job] of earlierNames) {
    notes.push({ level: "info", job, message: `It would now be named ${name}, and keeps its earlier name.` });
  }
  return { ...imported, notes, bundle: { ...bundle, jobs } };
}
