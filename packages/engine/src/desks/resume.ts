import { isActive, Refusal } from "@belfry/model";
import type { NamedRun } from "@belfry/store";
import type { Roster } from "../cluster/roster.ts";
import type { Step } from "../ledger.ts";
import type { Plan } from "../plans/plan.ts";
import { type Firing, isDry, variantOn } from "../runs/intake.ts";
import { flowIdOf } from "../runs/run-ids.ts";

/**
 * Runs what is still missing for a run's firing to have succeeded, in the same flow and with the same upstream, so
 * that the rest follows. Where that cannot be told for certain, it refuses.
 */
export async function resumedFiring({ tables, now }: Step, run: NamedRun, plan: Plan, roster: Roster): Promise<Firing> {
  const refuse = (why: string) => new Refusal("conflict", `The flow cannot be resumed from run ${run.id}: ${why}.`);
  if (run.status === "succeeded") throw refuse("it succeeded");
  if (isDry(run)) throw refuse("it is a dry run");
  if (run.lastSlot !== null) throw refuse("it stands for slots that did not run. Backfill them");
  if (run.trigger === "chain" && run.upstream === null)
    throw refuse("it has no upstream run. Resume from a job before it");

  const resumes = run.resumes ?? run.firing;
  const tries = await tables.flows.runsOfFiring(run.jobId, resumes);
  const trigger = tries[0]?.trigger ?? run.trigger;
  const ofSameSlot =
    run.slot !== null && trigger !== "chain" ? await tables.history.ofSlots(run.jobId, run.slot, run.slot) : [];
  const known = [...tries, ...ofSameSlot];
  if (known.some(({ status }) => isActive(status))) throw refuse("its job is running for it already");

  const { queue, node } = plan.job;
  const keys = plan.variants.map(({ key }) => key);
  const current =
    node === "all" ? roster.allServing(queue).flatMap((name) => keys.map((key) => variantOn(key, name))) : keys;
  const succeeded = new Set(known.filter(({ status }) => status === "succeeded").map(({ variant }) => variant));
  const tried = new Set(tries.map(({ variant }) => variant));
  // A person may have asked for only some combinations; any other start was for all of them.
  const isChosen = trigger === "manual" || trigger === "backfill";
  const isGone = (variant: string) => variant !== "" && !succeeded.has(variant) && !current.includes(variant);
  if ((isChosen || node === "all") && [...tried].some(isGone))
    throw refuse("a combination or a node that failed is no longer there");

  const open = new Set(
    current.filter((variant) => !succeeded.has(variant) && (!isChosen || tried.has(variant) || tried.has(""))),
  );
  if (open.size === 0) throw refuse("its job has succeeded for it since");
  if (
    [...open].some((variant) => !tried.has(variant)) &&
    ((await tables.retention.pruned(run.jobId)).prunedSeq ?? 0) >= resumes
  ) {
    throw refuse("some of its runs are no longer on record, and may have succeeded");
  }
  return {
    trigger: "manual",
    slot: run.slot,
    dueAt: now,
    waitsItsTurn: true,
    variants: plan.variants,
    params: JSON.parse(run.params ?? "{}"),
    flow: flowIdOf(run),
    upstream: JSON.parse(run.upstream ?? "null") ?? undefined,
    resumes,
    isDone: (variant) => !open.has(variant),
  };
}
