import { setImmediate as nextTurn } from "node:timers/promises";
import type { Settings } from "@belfry/model";
import type { SurplusQuery, Tables } from "@belfry/store";

const RUNS_PER_JOB = 500;

/**
 * The numbers of the runs beyond those that these jobs keep, some of each job at a time. They are sorted, because
 * neighbours share their pages, so that a batch has fewer to write.
 */
export async function* surplusRuns(
  retention: Tables["retention"],
  jobIds: readonly number[],
  { keepRuns, keepFailures }: Settings,
): AsyncGenerator<number[]> {
  const queries: SurplusQuery[] = [
    { jobIds, failures: false, skip: keepRuns, beforeSeq: Number.MAX_SAFE_INTEGER },
    { jobIds, failures: true, skip: keepFailures, beforeSeq: Number.MAX_SAFE_INTEGER },
  ];
  while (queries.length > 0) {
    const found: number[] = [];
    for (const query of queries.splice(0)) {
      const runs = await retention.surplus(query, RUNS_PER_JOB);
      for (const id of query.jobIds) {
        const seqs = runs.filter(({ jobId }) => jobId === id).map(({ seq }) => seq);
        found.push(...seqs);
        // A job that has more goes on where it stopped, so that its kept runs are counted only once.
        if (seqs.length === RUNS_PER_JOB)
          queries.push({ ...query, jobIds: [id], skip: 0, beforeSeq: Math.min(...seqs) });
      }
      await nextTurn();
    }
    yield found.sort((a, b) => a - b);
  }
}
