import type { Imported } from "@belfry/importers";
import { type Fault, faultsUnder, type Job, type Note } from "@belfry/model";
import { withJobs } from "./narrow.ts";
import type { Reader } from "./reader.ts";

const IN_A_LIST = /^(jobs|calendars)\[(\d+)\]\.?/;

export interface Storing<Whole, Result> {
  reader: Reader;
  /** The file, and all that was read from it, of which `imported` may be a part. */
  file: { text: string; whole: Imported };
  store(imported: Whole): Promise<Result>;
}

/**
 * Stores an import in one transaction. A foreign file's job that the engine refuses becomes a note, and the rest is
 * tried again. Belfry's own format is all or nothing, and its faults get their lines and columns.
 */
export async function storeTheFit<Whole extends Imported, Result>(
  offered: Whole,
  { reader, file, store }: Storing<Whole, Result>,
): Promise<{ stored: Whole; result: Result }> {
  for (let stored = offered; ;) {
    try {
      return { stored, result: await store(stored) };
    } catch (error) {
      const faults = faultsUnder("", error);
      if (stored.from === "belfry") throw await reader.locate(file.text, asInFile(faults, stored, file.whole));
      const refused = refusedJobs(faults, stored.bundle.jobs);
      if (refused.size === 0) throw error;
      stored = without(stored, refused);
    }
  }
}

function asInFile(faults: Fault[], part: Imported, whole: Imported): Fault[] {
  const indexInFile = (list: "jobs" | "calendars", index: string) =>
    whole.bundle[list]?.findIndex(({ name }) => name === part.bundle[list]?.[Number(index)]?.name);
  return faults.map(({ path, message }) => ({
    path: path.replace(IN_A_LIST, (start, list, index) => start.replace(index, `${indexInFile(list, index)}`)),
    message,
  }));
}

/** Why each is refused, by its name. */
function refusedJobs(faults: readonly Fault[], jobs: readonly Job[]): Map<string, string> {
  const refused = new Map<string, string>();
  for (const { path, message } of faults) {
    const [start = "", list, index] = IN_A_LIST.exec(path) ?? [];
    const job = list === "jobs" ? jobs[Number(index)] : undefined;
    const field = path.slice(start.length);
    if (job) refused.set(job.name, field ? `${field}: ${message}` : message);
  }
  return refused;
}

function without<Whole extends Imported>(imported: Whole, refused: ReadonlyMap<string, string>): Whole {
  const notes: Note[] = imported.notes.filter(({ job, level }) => level === "error" || !refused.has(job ?? ""));
  for (const [job, why] of refused) notes.push({ level: "error", job, message: `${job} was left out. ${why}` });
  const jobs = imported.bundle.jobs.flatMap((job) => {
    if (refused.has(job.name)) return [];
    const lost = job.after.find((after) => refused.has(after.job));
    if (!lost) return job;
    const message = `It follows ${lost.job}, which was left out. The job arrives disabled.`;
    notes.push({ level: "warning", job: job.name, message });
    return { ...job, enabled: false, after: job.after.filter((after) => !refused.has(after.job)) };
  });
  return withJobs({ ...imported, notes }, jobs);
}
