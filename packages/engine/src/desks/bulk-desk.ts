import { type BulkResult, invalidAt, type JobSelection, LIMITS, messageOf, quote, Refusal } from "@belfry/model";
import type { JobRow, Tables } from "@belfry/store";
import type { Engine } from "../engine-api.ts";
import { deleteJobs, heldByFollowers } from "./delete-jobs.ts";
import { type Desk, readJobFilter } from "./desk.ts";
import { refuseIfWatched } from "./ownership.ts";
import { pauseJobs } from "./pause-jobs.ts";

async function selected(tables: Tables, { names, filter = {} }: JobSelection) {
  const jobs: JobRow[] = names
    ? await tables.jobList.named(names)
    : await tables.jobList.withIds(await tables.jobList.idsMatching(readJobFilter(filter)));
  const found = new Set(jobs.map((job) => job.name));
  const missing = [...new Set(names)].filter((name) => !found.has(name));
  return { jobs, refused: missing.map((name) => ({ name, reason: `There is no job named ${quote(name)}.` })) };
}

async function oneByOne(names: Iterable<string>, work: (name: string) => unknown): Promise<BulkResult> {
  const result: BulkResult = { done: [], refused: [] };
  for (const name of new Set(names)) {
    try {
      await work(name);
      result.done.push(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      result.refused.push({ name, reason: messageOf(error) });
    }
  }
  return result;
}

const namesOf = (jobs: readonly JobRow[]) => jobs.map((job) => job.name);

export function bulkDesk(desk: Desk, runs: Engine["runs"]): Engine["bulk"] {
  return {
    setPaused: (selection, paused) =>
      desk.change(async (step) => {
        const { jobs, refused } = await selected(step.tables, selection);
        return { done: namesOf(await pauseJobs(step, desk, jobs, paused)), refused };
      }),

    async start(selection) {
      const names = selection.names ?? namesOf((await selected(desk.store, selection)).jobs);
      if (names.length > LIMITS.pageSize) {
        throw invalidAt("", `That is ${names.length} jobs; at most ${LIMITS.pageSize} can be started at once.`);
      }
      return oneByOne(names, (name) => runs.start(name, {}));
    },

    remove: (selection) =>
      desk.change(async (step) => {
        const { jobs, refused } = await selected(step.tables, selection);
        const going = new Map(jobs.map((job) => [job.name, job]));
        const keep = (name: string, reason: string) => going.delete(name) && refused.push({ name, reason });
        const watched = await oneByOne(namesOf(jobs), (name) => refuseIfWatched(desk, going.get(name) as JobRow));
        for (const { name, reason } of watched.refused) keep(name, reason);
        // A job that stays may hold back the one that it follows.
        for (let held = true; held;) {
          const refusals = await heldByFollowers(step.tables, [...going.values()]);
          for (const [job, refusal] of refusals) keep(job.name, refusal.message);
          held = refusals.size > 0;
        }
        await deleteJobs(step, desk, [...going.values()], "The job was deleted.");
        return { done: [...going.keys()], refused };
      }),

    cancel: ({ ids }) => oneByOne(ids, (id) => runs.cancel(id)),

    rerun: ({ ids }) => oneByOne(ids, (id) => runs.rerun(id)),
  };
}
