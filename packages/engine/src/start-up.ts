import { SECOND } from "@belfry/model";
import type { Step } from "./ledger.ts";
import type { Parts } from "./parts.ts";
import { Unreadable } from "./plans/plans.ts";
import { rewind } from "./slots/rewind.ts";
import type { Start } from "./slots/stager.ts";
import { followZoneData } from "./slots/zone-data.ts";

/** What happens once, after the node has joined and before its first pass. */
export async function startUp(parts: Parts, isFirstNode: boolean, changeJobs?: () => Promise<void>): Promise<void> {
  const { ledger, stager, clock } = parts;
  const begin = async (step: Step) => {
    await followZoneData(step, parts);
    await step.tables.jobs.retryThoseSetAside(step.now);
    const aheadMs = isFirstNode ? ((await step.tables.jobs.latestPassedSlot()) ?? 0) - step.now : 0;
    if (aheadMs > SECOND) await rewind(step, parts, aheadMs);
  };
  await ledger.commit(begin, { exclusive: true });
  await changeJobs?.();
  await ledger.commit((step) => fireStartupSchedules(step, parts, isFirstNode), { exclusive: true });
  stager.upSince = clock.now();
}

/** A job for this node or for all fires at this node's start; any other when the first node starts. */
async function fireStartupSchedules(step: Step, { plans, stager, instance, node }: Parts, isFirstNode: boolean) {
  const jobs = await step.tables.jobs.withStartupSchedule();
  const current = await plans.current(step.tables, jobs);
  const starts: Start[] = [];
  for (const [index, job] of jobs.entries()) {
    const plan = current[index];
    if (plan instanceof Unreadable) await stager.setAside(step, job, plan);
    if (!plan || plan instanceof Unreadable || !plan.timetable.firesAtStartup(step.now)) continue;
    const { queue, node: wanted } = plan.job;
    const isAnywhere = wanted === "any" || wanted === "primary";
    if (isAnywhere ? !isFirstNode : !instance.current.roster.isTakenBy(node, queue, wanted)) continue;
    const { variants, jitterMs } = plan;
    const when = { trigger: "startup", slot: null, dueAt: step.now + jitterMs, waitsItsTurn: false } as const;
    starts.push({ job, plan, firing: { ...when, variants, onlyOn: node, hold: stager.holdOn(job) } });
  }
  await stager.trigger(step, starts);
}
