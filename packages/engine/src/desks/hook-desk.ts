import { type JsonObject, MINUTE, messageOf, quote, Refusal } from "@belfry/model";
import type { JobRow, NamedRun } from "@belfry/store";
import { createMasker } from "@belfry/template";
import type { Engine, HookRequest, Report } from "../engine-api.ts";
import type { HookGuard } from "../flows/hook-guard.ts";
import { answerOf, hasAnswer } from "../flows/waits.ts";
import type { Step } from "../ledger.ts";
import { type Plan, refuseBulkyParams, type ScheduledPlan } from "../plans/plan.ts";
import { Unreadable } from "../plans/plans.ts";
import { isDry } from "../runs/intake.ts";
import { scopeOf } from "../runs/scope.ts";
import { type Desk, requireJob, requireRun } from "./desk.ts";
import { runView } from "./views.ts";

/** Requests that start a job or ping a heartbeat, without a sign-in. */
export function hookDesk(desk: Desk): Engine["hooks"] {
  const { store, instance, plans, waits, settler, stager, clock, journal } = desk;
  const recentCalls = new Map<number, number[]>();

  function refuseStranger(job: JobRow, plan: Plan, guard: HookGuard, request: HookRequest): void {
    const { methods, perMinute } = guard;
    if (!methods.includes(request.method)) {
      throw new Refusal("wrongMethod", `This hook takes ${methods.join(" or ")}, not ${request.method}.`, {
        allowedMethods: methods,
      });
    }
    const blank = {
      id: "",
      firing: 0,
      flow: "",
      slot: null,
      dueAt: 0,
      trigger: "hook",
      attempts: 0,
      params: null,
      upstream: null,
    } as const;
    let isAdmitted = false;
    try {
      isAdmitted = guard.admits(request, scopeOf(blank, plan, job.name, instance.current, ""));
    } catch (error) {
      journal.warn(`The hook of "${job.name}" is closed: ${messageOf(error)}`);
    }
    if (!isAdmitted)
      throw new Refusal("denied", "The hook's token or one of its required headers is missing or wrong.");

    // Only admitted requests count, or a stranger could lock the real caller out.
    const calls = (recentCalls.get(job.id) ?? []).filter((at) => at > clock.elapsed() - MINUTE);
    if (calls.length >= perMinute)
      throw new Refusal("tooMany", `This hook takes ${perMinute} requests a minute. Try again later.`);
    recentCalls.set(job.id, [...calls, clock.elapsed()]);
  }

  async function ping(step: Step, job: JobRow, plan: Plan, report: Report): Promise<NamedRun | undefined> {
    await stager.bringUpToDate(step, [job]);
    const answer = answerOf("ping", report, Object.keys(plan.job.hook?.headers ?? {}));
    const open = (await step.tables.runs.unfinished(job.id)).filter((run) => !isDry(run) && !hasAnswer(run));
    const [run] = open.sort((a, b) => a.seq - b.seq);
    if (!run) await waits.keepEarlyPing(step, job.id, plan, answer);
    else await settler.settle(step, await waits.answer(step, run, plan, answer));
    return run;
  }

  async function start(step: Step, job: JobRow, plan: ScheduledPlan, given: JsonObject) {
    if (!job.enabled) throw new Refusal("conflict", `"${job.name}" is disabled.`);
    const declared = Object.keys(plan.job.params ?? {}).filter((name) => Object.hasOwn(given, name));
    // Only the guard's own secrets are hidden, since the job must get its parameters as they were sent.
    const { secrets } = instance.current;
    const masker = createMasker(plan.hook?.secretNames.flatMap((name) => secrets.get(name)?.reveal() ?? []) ?? []);
    const params = Object.fromEntries(declared.map((name) => [name, masker.maskJson(given[name] ?? null)]));
    refuseBulkyParams(plan.job, params, plan.variants.length);
    const hold = job.paused ? stager.holdOn(job) : undefined;
    const firing = {
      trigger: "hook",
      slot: null,
      dueAt: step.now,
      waitsItsTurn: false,
      variants: plan.variants,
      params,
      hold,
    } as const;
    const [made] = await stager.trigger(step, [{ job, plan, firing }]);
    // If no run was made, the record of that is the job's latest.
    return (made?.row ?? (await step.tables.history.find({ jobId: job.id }, Number.MAX_SAFE_INTEGER, 1))[0])?.id;
  }

  return {
    async call(name, request) {
      const [found] = await store.jobs.byNames([name]);
      const [guarded] = found && !found.deleted ? await plans.current(store, [found]) : [];
      if (!found || !guarded || guarded instanceof Unreadable || !guarded.hook) {
        throw new Refusal("notFound", `There is no hook named ${quote(name)}.`);
      }
      refuseStranger(found, guarded, guarded.hook, request);

      return desk.change(async (step) => {
        const job = await requireJob(step.tables, name);
        const plan = await plans.require(step.tables, job);
        const runId =
          plan.action.wait?.kind === "ping"
            ? (await ping(step, job, plan, request.report))?.id
            : await start(step, job, plan, request.params);
        if (runId === undefined) return null;
        const { id, status, reason, flowId } = runView(desk, await requireRun(step.tables, runId));
        return { id, status, reason, flowId };
      });
    },
  };
}
