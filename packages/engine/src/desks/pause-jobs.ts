import type { JobRow } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Desk } from "./desk.ts";

/** Slots up to this moment belong to the state before it. Answers with the jobs that were not so already. */
export async function pauseJobs(step: Step, { stager }: Desk, all: readonly JobRow[], paused: boolean) {
  const jobs = all.filter((job) => (job.paused === 1) !== paused);
  // A slot that is waiting out its jitter runs only if the job is never paused meanwhile.
  await stager.bringUpToDate(step, jobs, { ignoreJitter: !paused });
  await step.tables.jobs.setPaused(
    jobs.map((job) => job.id),
    paused ? 1 : 0,
  );
  for (const { name } of jobs) {
    step.touched.jobs.push(name);
    step.deeds.push({ kind: "job", action: paused ? "paused" : "resumed", name });
  }
  return jobs;
}

export function pauseAll({ change, stager, instance }: Desk, paused: boolean): Promise<void> {
  return change(async (step) => {
    await stager.bringAllUpToDate(step, { ignoreJitter: instance.current.paused });
    await step.tables.entries.put({ kind: "instance", name: "paused", value: `${paused}`, updatedAt: step.now });
    await instance.reload(step, { general: true });
    const { instanceName: name } = instance.current.settings;
    step.deeds.push({ kind: "instance", action: paused ? "paused" : "resumed", name });
  });
}
