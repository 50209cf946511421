import { setImmediate as nextTurn } from "node:timers/promises";
import { invalidAt, isActive, type RunQuery } from "@belfry/model";
import type { NamedRun, RunFilter, Store } from "@belfry/store";
import { noSuchJob } from "./desk.ts";

/** About 5 ms of reading. */
const RUNS_PER_WINDOW = 10_000;

/**
 * The history from `beforeSeq` backwards, a few milliseconds at a time, so that no slot waits for a long search. Runs
 * are in the order of their making, so after a whole window that ended before `from` there is no later one.
 */
export async function* windowsBefore(store: Store, beforeSeq: number, from = Number.NEGATIVE_INFINITY) {
  for (let before = beforeSeq; ; await nextTurn()) {
    const window = await store.history.windowBefore(before, RUNS_PER_WINDOW);
    if (!window || window.latest < from) return;
    yield window;
    before = window.floor + 1;
  }
}

export async function readRunFilter(store: Store, query: Omit<RunQuery, "limit">): Promise<RunFilter> {
  const { job: name, status, waitingFor: waitsFor, node } = query;
  const [job] = name === undefined ? [] : await store.jobs.byNames([name]);
  if (name !== undefined && !job) throw await noSuchJob(store, name);
  const [from, until] = [query.from, query.until].map((text) => (text === undefined ? undefined : Date.parse(text)));
  if (from !== undefined && until !== undefined && from > until) throw invalidAt("until", 'It lies before "from".');
  return { jobId: job?.id, status, waitsFor, node, from, until };
}

/** Newest first. */
export async function findRuns(store: Store, filter: RunFilter, beforeSeq: number, limit: number): Promise<NamedRun[]> {
  const { jobId, status, waitsFor, node, from, until } = filter;
  const hasIndex = jobId !== undefined || waitsFor !== undefined || (status !== undefined && isActive(status));
  if (hasIndex || (node ?? from ?? until) === undefined) return store.history.find(filter, beforeSeq, limit);

  const found: NamedRun[] = [];
  for await (const { floor, ceiling } of windowsBefore(store, beforeSeq, from)) {
    found.push(...(await store.history.find({ ...filter, afterSeq: floor }, ceiling + 1, limit - found.length)));
    if (found.length >= limit) break;
  }
  return found;
}
