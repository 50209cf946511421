import type { InfiniteData } from "@tanstack/react-query";

const POLL_MS = 3000;
const MOST_PAGES_POLLED = 3;

/**
 * For a list, newest first, whose changes the socket does not announce. A hidden tab asks for nothing, nor does one
 * that has gone far into the past.
 */
export const POLLED_AT_TOP = {
  staleTime: 0,
  refetchInterval: ({ state }: { state: { data: InfiniteData<unknown> | undefined } }) =>
    (state.data?.pages.length ?? 0) <= MOST_PAGES_POLLED && POLL_MS,
};
