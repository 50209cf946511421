import { Refusal } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import { type Desk, requireRun } from "./desk.ts";
import { runView } from "./views.ts";

export function approvalDesk(desk: Desk): Engine["approvals"] {
  const { actor, plans, settler, waits } = desk;
  return {
    decide: (id, approved, { name, comment }) =>
      desk.change(async (step) => {
        const run = await requireRun(step.tables, id);
        if (run.status !== "waiting" || run.waitsFor !== "approval") {
          throw new Refusal("conflict", `Run ${id} is not waiting for an approval: it is ${run.status}.`);
        }
        const by = name && name !== actor.name ? `${name} (${actor.name})` : actor.name;
        const says = `${approved ? "Approved" : "Rejected"} by ${by}${comment ? `: ${comment}` : "."}`;
        const output = { approved, by, comment: comment ?? null };
        const answer = { succeeded: approved, says, output, headers: {} };
        await settler.settle(step, await waits.answer(step, run, await plans.requireOfRun(step.tables, run), answer));
        const after = comment ? { comment: desk.instance.current.masker.mask(comment) } : undefined;
        step.deeds.push({ kind: "run", action: approved ? "approved" : "rejected", name: run.job, runId: id, after });
        return runView(desk, await requireRun(step.tables, id));
      }),
  };
}
