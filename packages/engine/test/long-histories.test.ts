import { isActive, isFailure, RunStatus } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { emptyDatabase } from "../../store/test/databases.ts";
import { surplusRuns } from "../src/pruning/surplus.ts";

const JOB_IDS = [1, 2, 3];
const statuses = fc.oneof({ arbitrary: fc.constant("succeeded"), weight: 3 }, fc.constantFrom(...RunStatus.options));

/** A short pattern, repeated, so that a job has more runs than one read takes. */
const histories = fc
  .tuple(fc.array(fc.record({ jobId: fc.constantFrom(...JOB_IDS), status: statuses }), { minLength: 1 }), fc.nat(3000))
  .map(([pattern, length]) => Array.from({ length }, (_, n) => ({ seq: n + 1, ...pattern[n % pattern.length] })));

async function storeOfThreeJobs() {
  const store = await (await emptyDatabase()).open();
  const flags = { enabled: 1, paused: 0, deleted: 0, hasSlots: 0, atStartup: 0 };
  const texts = { queue: "default", tags: "", calendars: "", searchText: "" };
  const jobs = JOB_IDS.map((id) => ({ id, name: `${id}`, revision: 1, ...flags, ...texts }));
  await store.transact(({ jobs: { session } }) => session.insertRows("jobs", jobs, "id"));
  return store;
}

function replaceHistory(store, runs) {
  const alike = { firing: 1, revision: 1, variant: "", trigger: "manual", dueAt: 1, mode: "normal", attempts: 0 };
  const rows = runs.map((run) => ({
    ...alike,
    ...run,
    id: `${run.seq}`,
    queue: "default",
    line: "",
    behind: 0,
    finishedAt: isActive(run.status) ? null : 2,
  }));
  return store.transact(async ({ jobs: { session } }) => {
    await session.db.deleteFrom("runs").execute();
    if (rows.length > 0) await session.insertRows("runs", rows, "seq");
  });
}

const seqsOf = (runs) => runs.map(({ seq }) => seq);

test("the surplus is every finished run but the newest of its job and kind", async () => {
  const store = await storeOfThreeJobs();
  const keep = fc.integer({ min: 1, max: 600 });
  const property = fc.property(histories, keep, keep, async (runs, keepRuns, keepFailures) => {
    await replaceHistory(store, runs);
    const found = [];
    for await (const heap of surplusRuns(store.retention, JOB_IDS, { keepRuns, keepFailures })) found.push(...heap);
    const expected = JOB_IDS.flatMap((id) => {
      const finished = runs.filter(({ jobId, status }) => jobId === id && !isActive(status));
      return [
        ...finished.filter(({ status }) => isFailure(status)).slice(0, -keepFailures),
        ...finished.filter(({ status }) => !isFailure(status)).slice(0, -keepRuns),
      ];
    });
    expect(found.sort()).toEqual(seqsOf(expected).sort());
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("the pages of a list hold each run that matches, once and newest first", async () => {
  const store = await storeOfThreeJobs();
  const property = fc.property(histories, fc.integer({ min: 100, max: 700 }), async (runs, limit) => {
    await replaceHistory(store, runs);
    for (const jobId of [undefined, 1]) {
      for (const status of [undefined, ...RunStatus.options]) {
        const found = [];
        for (let isFull = true; isFull;) {
          const page = await store.history.find({ jobId, status }, found.at(-1) ?? Number.MAX_SAFE_INTEGER, limit);
          found.push(...seqsOf(page));
          isFull = page.length === limit;
        }
        const matching = runs.filter(
          (run) => run.jobId === (jobId ?? run.jobId) && run.status === (status ?? run.status),
        );
        expect(found).toEqual(seqsOf(matching).reverse());
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 10 });
});
