import { plural } from "@belfry/model";
import type { NamedRun } from "@belfry/store";
import type { Step } from "./ledger.ts";
import type { Parts } from "./parts.ts";
import { Unreadable } from "./plans/plans.ts";
import type { EndedAttempt } from "./runs/attempt.ts";
import { rewind } from "./slots/rewind.ts";

const CRASHED = "Belfry stopped unexpectedly during this attempt, so its outcome is unknown.";

/** Everything that happens once, before the first pass. */
export async function startUp(parts: Parts): Promise<void> {
  const { store, ledger, settler, stager, clock, journal } = parts;
  const crashed = await Promise.all((await store.runs.running()).map((run) => endCrashed(parts, run)));
  await ledger.commit(async (step) => {
    await settler.settle(step, crashed);
    await step.tables.jobs.retryThoseSetAside(step.now);
    const aheadMs = ((await step.tables.jobs.latestPassedSlot()) ?? 0) - step.now;
    if (aheadMs > 0) await rewind(step, parts, aheadMs);
    await fireStartupSchedules(step, parts);
  });
  stager.upSince = clock.now();
  if (crashed.length > 0)
    journal.warn(`Belfry did not stop in order last time; it cut off ${plural(crashed.length, "attempt")}.`);
}

/** What an attempt left running is ended before the loop starts, so no successor runs beside it. */
async function endCrashed({ store, plans, clock, dryRun }: Parts, run: NamedRun): Promise<EndedAttempt> {
  const found = await plans.ofRun(store, run);
  const plan = found instanceof Unreadable ? undefined : found;
  // In a dry run the store is a copy, and these processes belong to the real server.
  const leftovers = dryRun ? undefined : await plan?.action.endLeftovers?.(run.id, run.trace);
  const { cancelReason } = run;
  const reason = [cancelReason, CRASHED, leftovers].filter(Boolean).join(" ");
  return { run, plan, cancelReason, ending: { status: "interrupted", at: clock.now(), reason } };
}

async function fireStartupSchedules(step: Step, { plans, stager }: Parts): Promise<void> {
  const jobs = await step.tables.jobs.withStartupSchedule();
  const current = await plans.current(step.tables, jobs);
  const starts: Parameters<typeof stager.trigger>[1][number][] = [];
  for (const [index, job] of jobs.entries()) {
    const plan = current[index];
    if (plan instanceof Unreadable) await stager.setAside(step, job, plan);
    else if (plan?.timetable.firesAtStartup(step.now)) {
      const firing = { trigger: "startup", slot: null, dueAt: step.now + plan.jitterMs, waitsItsTurn: false } as const;
      starts.push({ job, plan, firing: { ...firing, variants: plan.variants, hold: stager.holdOn(job) } });
    }
  }
  await stager.trigger(step, starts);
}
