import { invalidAt, type JobView, quote, Refusal } from "@belfry/model";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { at, expecting, isRefusal, request } from "../api/request.ts";
import { readName } from "../ui/typed-values.ts";
import type { Draft } from "./draft/draft.ts";
import { jobOf } from "./draft/views.ts";

/** Saves over `revision` alone, or with none, only a job that is not there yet. */
export async function save(draft: Draft, revision: number | undefined): Promise<JobView> {
  const job = await jobOf(draft);
  const name = readName(String(job.name ?? ""), "job");
  try {
    const saved = await request<JobView>("PUT", at`/jobs/${name}`, job, expecting(revision));
    queryClient.setQueryData(reads.job(name).queryKey, saved);
    return saved;
  } catch (error) {
    if (!isRefusal(error, "stale")) throw error;
    if (revision === undefined) {
      throw invalidAt("name", `There is a job named ${quote(name)} already. Choose another name.`);
    }
    await queryClient.invalidateQueries(reads.job(name));
    throw new Refusal("stale", "Not saved: someone else changed this job. What you typed is still here.");
  }
}
