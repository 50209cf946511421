import type { Engine } from "@belfry/engine";
import type { Job, Source } from "@belfry/model";

/** The documents of a source's jobs, by name. */
export async function jobsOf(engine: Engine, source: Source): Promise<Map<string, Job>> {
  return new Map(Array.from(await engine.jobs.documents(source), ([name, { job }]) => [name, job]));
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
