import { setImmediate as nextTurn } from "node:timers/promises";
import type { Settings } from "@belfry/model";
import type { SurplusQuery, Tables } from "@belfry/store";

const RUNS_PER_JOB = 500;
const RUNS_PER_HEAP = 50_000;

const inOrder = (seqs: number[]) => Array.from(Float64Array.from(seqs).sort());

/**
 * The numbers of the runs beyond those that their jobs keep. The runs of many jobs share a page of the table, so they
 * come in sorted heaps, to which the jobs add in turn. Removed job by job, each page would be written many times.
 */
export async function* surplusRuns(
  retention: Tables["retention"],
  groupsOfJobs: AsyncIterable<number[]>,
  { keepRuns, keepFailures }: Settings,
): AsyncGenerator<number[]> {
  /** For the jobs that have more. Each goes on where the last stopped, so that the kept runs are counted only once. */
  const sequels: SurplusQuery[] = [];
  async function* queries(): AsyncGenerator<SurplusQuery> {
    for await (const jobIds of groupsOfJobs) {
      yield { jobIds, failures: false, skip: keepRuns, beforeSeq: Number.MAX_SAFE_INTEGER };
      yield { jobIds, failures: true, skip: keepFailures, beforeSeq: Number.MAX_SAFE_INTEGER };
    }
    yield* sequels;
  }

  const heap: number[] = [];
  for await (const query of queries()) {
    const runs = await retention.surplus(query, RUNS_PER_JOB);
    for (const id of query.jobIds) {
      const seqs = runs.filter(({ jobId }) => jobId === id).map(({ seq }) => seq);
      heap.push(...seqs);
      if (seqs.length === RUNS_PER_JOB) sequels.push({ ...query, jobIds: [id], skip: 0, beforeSeq: Math.min(...seqs) });
    }
    if (heap.length >= RUNS_PER_HEAP) yield inOrder(heap.splice(0));
    await nextTurn();
  }
  yield inOrder(heap);
}
