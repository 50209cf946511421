import { invalid, type Job, type Planned } from "@belfry/model";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { request } from "../api/request.ts";
import { faultsOf } from "../ui/field.tsx";
import type { Draft } from "./draft/draft.ts";
import { jobOf } from "./draft/views.ts";
import { typingPause } from "./typing-pause.ts";

/** Longer than the preview's, since the server rehearses the whole save. */
const PAUSE_MS = 400;

async function check(draft: Draft) {
  const job = await jobOf(draft);
  try {
    const planned = await request<Planned>("POST", "/apply/check", { jobs: [job] });
    return { planned, job: job as Partial<Job> };
  } catch (error) {
    const faults = faultsOf(error as Error).map((it) => ({ ...it, path: it.path.replace(/^jobs\[0\]\.?/, "") }));
    throw faults.length > 0 ? invalid(faults) : error;
  }
}

/** What saving the draft would do, or why it would be refused. */
export function useCheck(draft: Draft, enabled: boolean) {
  return useQuery({
    queryKey: ["instance", "check", draft],
    enabled,
    placeholderData: keepPreviousData,
    gcTime: 0,
    queryFn: ({ signal }) => typingPause(PAUSE_MS, signal).then(() => check(draft)),
  });
}

export type Check = ReturnType<typeof useCheck>;
