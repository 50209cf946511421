import type { RunRequest, StartedRuns } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { toast } from "../ui/toasts.tsx";

/** A request whose parameters are as typed: the server checks them. */
type TypedRunRequest = Omit<RunRequest, "params"> & { params?: unknown };

/** Posts to a route that starts runs. */
export async function startRuns(path: string, options?: TypedRunRequest | { method: string }): Promise<StartedRuns> {
  const started = await request<StartedRuns>("POST", path, options);
  // The log opens without waiting for another read. One follows, since the run may have moved on already.
  const { queryKey } = reads.run(started.id);
  queryClient.setQueryData(queryKey, started);
  void queryClient.invalidateQueries({ queryKey });
  if (started.runs.length > 1) toast(`${started.job} started ${started.runs.length} runs. This is the first.`);
  return started;
}

export const startRun = (job: string, options: TypedRunRequest) => startRuns(at`/jobs/${job}/run`, options);

export const useStartRun = (job: string, onStarted: (id: string) => void) =>
  useStart((options: TypedRunRequest) => startRun(job, options), onStarted);

export const useRerun = (id: string, onStarted: (id: string) => void) =>
  useStart<void>(() => startRuns(at`/runs/${id}/rerun`), onStarted);

export function useStart<Options>(
  mutationFn: (options: Options) => Promise<StartedRuns>,
  onStarted: (id: string) => void,
) {
  return useMutation({
    mutationFn,
    onSuccess: ({ id }) => onStarted(id),
    // Reading the whole screen again would hold up the log's first line.
    meta: { awaitsSocket: true },
  });
}
