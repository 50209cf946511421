import { type Applied, type JobChange, LIMITS, toInstant } from "@belfry/model";
import type { JobRow, Tables } from "@belfry/store";
import { documentOf } from "../plans/plans.ts";
import type { Timetables } from "../plans/timetables.ts";

const RUNS_COMPARED = 10;

/** One revision of a job, with its next runs. */
async function versionOf(tables: Tables, { id }: JobRow, revision: number, timetables: Timetables, now: number) {
  const row = await tables.revisions.get(id, revision);
  if (!row) return undefined;
  try {
    const job = documentOf(row);
    const timetable = timetables.of(job.enabled ? job : { ...job, schedules: [] }, row.anchor);
    const runs: number[] = [];
    for (let at = timetable.nextRun(now); at !== null && runs.push(at) < RUNS_COMPARED;) at = timetable.nextRun(at);
    return { job, runs, runsAt: (at: number) => timetable.nextRun(at - 1) === at };
  } catch {
    // A damaged revision must not block its repair.
    return undefined;
  }
}

/** What a transaction that has just saved and deleted jobs did to them. */
export async function jobChanges(
  tables: Tables,
  { created, updated, deleted }: Applied,
  timetables: Record<"before" | "after", Timetables>,
  now: number,
): Promise<JobChange[]> {
  const names = [...deleted, ...updated, ...created].slice(0, LIMITS.pageSize);
  const rows = new Map((await tables.jobs.byNames(names)).map((row) => [row.name, row]));
  const isNew = new Set(created);
  const written = (times: number[] = []) => times.map((at) => toInstant(at));
  const changes: JobChange[] = [];
  for (const row of names.flatMap((name) => rows.get(name) ?? [])) {
    const earlier = row.deleted ? row.revision : row.revision - 1;
    const before = isNew.has(row.name) ? undefined : await versionOf(tables, row, earlier, timetables.before, now);
    const after = row.deleted ? undefined : await versionOf(tables, row, row.revision, timetables.after, now);
    changes.push({
      job: row.name,
      before: before?.job ?? null,
      after: after?.job ?? null,
      coming: written(after?.runs.filter((at) => !before?.runsAt(at))),
      going: written(before?.runs.filter((at) => !after?.runsAt(at))),
      staying: written(after?.runs.filter((at) => before?.runsAt(at))),
    });
  }
  return changes;
}
