import { Refusal } from "@belfry/model";
import type { JobRow, Tables } from "@belfry/store";
import type { Step } from "../ledger.ts";
import { type Desk, listNames } from "./desk.ts";
import { readable } from "./save-jobs.ts";

/** For each of the jobs that is followed by one which is not among them: why it cannot go. */
export async function heldByFollowers(tables: Tables, jobs: readonly JobRow[]): Promise<Map<JobRow, Refusal>> {
  const byId = new Map(jobs.map((job) => [job.id, job]));
  const followers = new Map<JobRow, { name: string }[]>();
  for (const link of await tables.flows.linksFrom([...byId.keys()])) {
    const job = byId.get(link.upstreamId);
    if (job && !byId.has(link.jobId)) followers.getOrInsert(job, []).push({ name: link.job });
  }
  const remedy = 'Take it out of their "after" first.';
  return new Map(
    [...followers].map(([job, names]) => [
      job,
      new Refusal("conflict", `"${job.name}" is followed by ${listNames(names)}. ${remedy}`),
    ]),
  );
}

/** Their slots up to this moment get verdicts, what has not begun is cancelled, and what is running may finish. */
export async function deleteJobs(step: Step, desk: Desk, jobs: readonly JobRow[], reason: string): Promise<void> {
  if (jobs.length === 0) return;
  const { tables } = step;
  for (const refusal of (await heldByFollowers(tables, jobs)).values()) throw refusal;
  await desk.stager.bringUpToDate(step, jobs);
  const ids = jobs.map((job) => job.id);
  await tables.flows.replaceLinks(ids, []);
  await tables.jobs.markDeleted(ids);
  await tables.alertMemory.forgetJobs(ids);
  const revisions = new Map((await tables.revisions.current(ids)).map((row) => [row.jobId, row]));
  for (const { id, name } of jobs) {
    step.touched.jobs.push(name);
    step.deeds.push({ kind: "job", action: "deleted", name, before: readable(revisions.get(id)) });
  }
  const deleted = new Set(ids);
  const unfinished = await tables.runs.unfinished(ids.length === 1 ? ids[0] : undefined);
  const waiting = unfinished.filter((run) => deleted.has(run.jobId) && run.status !== "running");
  await desk.canceller.cancel(step, waiting, reason);
}
