import { type JobFilter, type Lane, type Load, MINUTE, type Page, toInstant } from "@belfry/model";
import { keepPreviousData, queryOptions } from "@tanstack/react-query";
import { one } from "../api/reads.ts";
import { request, TRY_AGAIN_MS, toQueryString } from "../api/request.ts";
import type { Range } from "../ui/scrubber.tsx";

export const LANES_A_PAGE = 40;

const queryOf = (filter: JobFilter, { from, until }: Range, more: Record<string, string | number>) =>
  toQueryString({ ...filter, from: toInstant(from), until: toInstant(until), ...more });

export const lanesRead = (filter: JobFilter, view: Range, cursor: string) =>
  queryOptions({
    ...one<Page<Lane>>(["jobs"], `/timeline${queryOf(filter, view, { limit: LANES_A_PAGE, cursor })}`),
    placeholderData: keepPreviousData,
  });

/** It is costly on a large installation, so it is read again each minute and not after each run. */
export function loadRead(filter: JobFilter, view: Range, stepMs: number) {
  const path = `/timeline/load${queryOf(filter, view, { buckets: (view.until - view.from) / stepMs })}`;
  return queryOptions({
    queryKey: ["instance", path],
    // With its view, so that it is drawn in the right place until the next has come.
    queryFn: async () => ({ ...(await request<Load>("GET", path)), view }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state }) => (state.error ? 5 * TRY_AGAIN_MS : MINUTE),
  });
}
