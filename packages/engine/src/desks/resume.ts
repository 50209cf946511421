import { isActive, Refusal } from "@belfry/model";
import type { NamedRun } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Plan } from "../plans/plan.ts";
import { type Firing, isDry } from "../runs/intake.ts";
import { flowIdOf } from "../runs/run-ids.ts";

/** Runs again what did not succeed of a run's firing, in the same flow and with the same upstream, so the rest follows. */
export async function resumedFiring({ tables, now }: Step, run: NamedRun, { variants }: Plan): Promise<Firing> {
  const refuse = (why: string) => new Refusal("conflict", `The flow cannot be resumed from run ${run.id}: ${why}.`);
  const flow = flowIdOf(run);
  const siblings = await tables.flows.runsOfFiring(run.jobId, run.firing);
  if (run.status === "succeeded") throw refuse("it succeeded");
  if (isDry(run)) throw refuse("it is a dry run");
  if (run.lastSlot !== null) throw refuse("it stands for slots that did not run. Backfill them");
  if (run.trigger === "chain" && run.upstream === null)
    throw refuse("its join is incomplete. Resume from the job that it waited for");
  if (siblings.some(({ status }) => isActive(status))) throw refuse("its job has not finished");
  if (await tables.flows.hasLaterRun(flow, run.jobId, Math.max(run.firing, ...siblings.map(({ seq }) => seq)))) {
    throw refuse("its job has run again in this flow since. Resume from the latest run");
  }
  const open = new Set(siblings.filter(({ status }) => status !== "succeeded").map(({ variant }) => variant));
  return {
    trigger: "manual",
    slot: run.slot,
    dueAt: now,
    waitsItsTurn: true,
    variants,
    params: JSON.parse(run.params ?? "{}"),
    flow,
    upstream: JSON.parse(run.upstream ?? "null") ?? undefined,
    // A record of a start that was dropped whole has no variant.
    isDone: (variant) => !open.has(variant) && !open.has(""),
  };
}
