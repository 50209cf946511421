import { invalidAt, isActive, type RunQuery } from "@belfry/model";
import type { RunFilter, Store, Tables } from "@belfry/store";
import { noSuchJob } from "./desk.ts";

/** So that other reads get their turn during a long one. */
const RUNS_PER_WINDOW = 50_000;

/**
 * The history from `beforeSeq` backwards. Runs are in the order of their making, so behind a long row of them that
 * ended before `from` there is no later one.
 */
export async function* windowsBefore({ aside }: Store, beforeSeq: number, from = Number.NEGATIVE_INFINITY) {
  for (let before = beforeSeq; ;) {
    const window = await aside.history.windowBefore(before, RUNS_PER_WINDOW);
    if (!window || window.latest < from) return;
    yield window;
    before = window.floor + 1;
  }
}

export async function readRunFilter(store: Store, query: Omit<RunQuery, "limit">): Promise<RunFilter> {
  const { job: name, status, waitingFor: waitsFor, node, upstream: upstreamId } = query;
  const [job] = name === undefined ? [] : await store.jobs.byNames([name]);
  if (name !== undefined && !job) throw await noSuchJob(store, name);
  const [from, until] = [query.from, query.until].map((text) => (text === undefined ? undefined : Date.parse(text)));
  if (from !== undefined && until !== undefined && from > until) throw invalidAt("until", 'It lies before "from".');
  return { jobId: job?.id, status, waitsFor, node, upstreamId, from, until };
}

type Finder<Row> = (history: Tables["history"], ...query: Parameters<Tables["history"]["find"]>) => Promise<Row[]>;

/** Newest first. What no index answers is looked for aside. */
export async function findRuns<Row>(
  store: Store,
  find: Finder<Row>,
  filter: RunFilter,
  beforeSeq: number,
  limit: number,
) {
  const { jobId, status, waitsFor, node, upstreamId, from, until } = filter;
  const hasIndex = (jobId ?? waitsFor ?? upstreamId) !== undefined || (status !== undefined && isActive(status));
  if (hasIndex || (node ?? from ?? until) === undefined) return find(store.history, filter, beforeSeq, limit);

  const found: Row[] = [];
  let before = beforeSeq;
  for await (const { floor, ceiling } of windowsBefore(store, beforeSeq, from)) {
    found.push(...(await find(store.aside.history, { ...filter, afterSeq: floor }, ceiling + 1, limit - found.length)));
    if (found.length >= limit) return found;
    before = floor + 1;
  }
  // A stretch keeps its place among the old runs for as long as it grows.
  const stretches = { ...filter, onlyStretches: true };
  return before > 1 ? [...found, ...(await find(store.aside.history, stretches, before, limit - found.length))] : found;
}
