import { type TemplateScope, toInstant } from "@belfry/model";
import type { NewRun } from "@belfry/store";
import type { Snapshot } from "../instance/instance.ts";
import type { Plan } from "../plans/plan.ts";
import { flowIdOf } from "./run-ids.ts";

type RunFacts = Pick<
  NewRun,
  "id" | "firing" | "flow" | "slot" | "dueAt" | "trigger" | "attempts" | "params" | "upstream"
>;

/** The runs of a herd have the same slot. */
let last = { time: 0, text: toInstant(0) };

function written(time: number): string {
  if (last.time !== time) last = { time, text: toInstant(time) };
  return last.text;
}

/** What the templates of a run see. */
export function scopeOf(
  run: RunFacts,
  { job }: Plan,
  jobName: string,
  { vars, secrets }: Snapshot,
  node: string,
  callbackUrl?: string,
): TemplateScope {
  const { id, slot, dueAt, trigger, attempts, params, upstream } = run;
  return {
    timezone: job.timezone,
    vars,
    secrets,
    params: params === null ? {} : JSON.parse(params),
    upstream: upstream === null ? undefined : JSON.parse(upstream),
    run: {
      id,
      job: jobName,
      slot: written(slot ?? dueAt),
      trigger,
      attempt: attempts,
      node,
      flowId: flowIdOf(run),
      ...(callbackUrl && { callbackUrl }),
    },
  };
}
