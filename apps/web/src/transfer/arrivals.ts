import type { ImportResult, Job, Note } from "@belfry/model";

/** A job of the file, with all that the preview says of it. */
export interface Arrival {
  job: Job;
  change: "created" | "updated" | "unchanged";
  upcoming?: ImportResult["import"]["upcoming"][string];
  notes: Note[];
}

export function arrivalsOf({ jobs, notes, import: { result, upcoming } }: ImportResult) {
  const created = new Set(result.created);
  const updated = new Set(result.updated);
  const timings = new Map(Object.entries(upcoming));
  const byName = new Map<string, Arrival>();
  for (const job of jobs) {
    const change = created.has(job.name) ? "created" : updated.has(job.name) ? "updated" : "unchanged";
    byName.set(job.name, { job, change, upcoming: timings.get(job.name), notes: [] });
  }
  // A note may name a job that was left out.
  const fileNotes: Note[] = [];
  for (const note of notes) (byName.get(note.job ?? "")?.notes ?? fileNotes).push(note);
  return { arrivals: [...byName.values()], fileNotes };
}

export const needsALook = ({ job, notes }: Arrival) => !job.enabled || notes.some(({ level }) => level !== "info");
