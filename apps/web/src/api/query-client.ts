import { MutationCache, QueryClient } from "@tanstack/react-query";
import { toastError } from "../ui/toasts.tsx";
import { isRefusal, TRY_AGAIN_MS } from "./request.ts";

declare module "@tanstack/react-query" {
  interface Register {
    mutationMeta: { showsOwnError?: boolean; awaitsSocket?: boolean };
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The socket says when a read has gone stale. Belfry is often on this very machine, so "offline" means nothing.
    queries: {
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 60_000,
      retry: false,
      networkMode: "always",
      // Nothing announces the end of a short outage, so a read that met one is tried until it is answered.
      refetchInterval: ({ state }) => isRefusal(state.error, "unavailable") && TRY_AGAIN_MS,
    },
    mutations: { networkMode: "always" },
  },
  mutationCache: new MutationCache({
    onError(error, _variables, _context, mutation) {
      if (!mutation.meta?.showsOwnError) toastError(error);
    },
    // One's own writes show at once, even while the socket is down or gathering changes.
    onSuccess(_answer, _variables, _context, mutation) {
      if (!mutation.meta?.awaitsSocket) void queryClient.invalidateQueries();
    },
  }),
});
