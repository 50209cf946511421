import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Engine } from "@belfry/engine";
import { type Job, type Source, withoutReadOnlyFields, writeSource } from "@belfry/model";

const JOBS_PER_TURN = 200;

/** The documents of a source's jobs, by name. */
export async function jobsOf(engine: Engine, source: Source): Promise<Map<string, Job>> {
  const jobs = new Map<string, Job>();
  let cursor: string | undefined;
  do {
    const page = await engine.jobs.list({ source: writeSource(source), limit: JOBS_PER_TURN, cursor });
    for (const view of page.items) jobs.set(view.name, withoutReadOnlyFields(view) as Job);
    cursor = page.cursor ?? undefined;
    await letOthersRun();
  } while (cursor);
  return jobs;
}

/** Equal for equal values, in whatever order their keys stand. */
function printOf(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** Equal for jobs that do the same. */
export const workOf = ({ action, params, matrix }: Job) => printOf({ action, params, matrix });

/** Equal for jobs that are due together. */
export const timingOf = ({ schedules, after }: Job) => printOf({ schedules, after });

/** Equal for jobs of which one is as good as the other, and two would be one too many. */
export const likenessOf = (job: Job) => workOf(job) + timingOf(job);
