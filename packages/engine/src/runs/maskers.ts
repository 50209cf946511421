import type { NewRun } from "@belfry/store";
import { credentialsIn, type Masker } from "@belfry/template";
import { type Instance, isMaskedEverywhere } from "../instance/instance.ts";
import type { Plan } from "../plans/plan.ts";

/** What to hide in a run: the installation's secrets, its job's own credentials, and its callback's token. */
export class Maskers {
  private readonly ofPlans = new WeakMap<Plan, { base: Masker; masker: Masker }>();

  constructor(private readonly instance: Instance) {}

  of(plan: Plan, { id, attempts, params }: Pick<NewRun, "id" | "attempts" | "params">): Masker {
    const ofRun = params === null ? [] : credentialsIn(JSON.parse(params));
    if (plan.action.wait?.kind === "callback") ofRun.push(this.instance.callbackToken(id, attempts));
    return this.ofPlan(plan).with(ofRun);
  }

  ofPlan(plan: Plan): Masker {
    const { masker: base, secrets } = this.instance.current;
    const { secretNames } = plan;
    const { credentials } = plan.action;
    if (credentials.length === 0 && secretNames.length === 0) return base;
    const known = this.ofPlans.get(plan);
    if (known?.base === base) return known.masker;
    const used = secretNames.flatMap((name) => secrets.get(name)?.reveal() ?? []);
    const masker = base.with([...credentials, ...used.filter((value) => !isMaskedEverywhere(value))]);
    this.ofPlans.set(plan, { base, masker });
    return masker;
  }
}

/** Headers as a following job sees them. */
export function maskHeaders(
  headers: Readonly<Record<string, string | string[] | undefined>>,
  masker: Masker,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, masker.mask([value].flat().join(", "))]),
  );
}
