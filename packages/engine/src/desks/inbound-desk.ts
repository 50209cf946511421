import { type JsonObject, MINUTE, messageOf, quote, Refusal } from "@belfry/model";
import type { JobRow, NamedRun } from "@belfry/store";
import { createMasker } from "@belfry/template";
import type { Engine, HookRequest, Report } from "../engine-api.ts";
import type { HookGuard } from "../flows/hook-guard.ts";
import { isSameText } from "../flows/same-text.ts";
import { type Answer, hasAnswer } from "../flows/waits.ts";
import type { Step } from "../ledger.ts";
import { type Plan, refuseBulkyParams, type ScheduledPlan } from "../plans/plan.ts";
import { Unreadable } from "../plans/plans.ts";
import { isDry } from "../runs/intake.ts";
import { scopeOf } from "../runs/scope.ts";
import { type Desk, requireJob, requireRun } from "./desk.ts";
import { runView } from "./views.ts";

const CREDENTIAL_HEADERS = ["authorization", "proxy-authorization", "cookie"];
const QUOTED_REPORT_LENGTH = 300;

function answerOf(what: string, { failed, output, headers }: Report, guardHeaders: readonly string[] = []): Answer {
  const hidden = new Set([...CREDENTIAL_HEADERS, ...guardHeaders.map((name) => name.toLowerCase())]);
  const kept = Object.fromEntries(Object.entries(headers).filter(([name]) => !hidden.has(name)));
  return {
    succeeded: !failed,
    says: failed ? `The ${what} reported a failure.` : `The ${what} came.`,
    output,
    headers: kept,
  };
}

/** What comes from outside without a sign-in: callbacks and hooks. */
export function inboundDesk(desk: Desk): Pick<Engine, "callbacks" | "hooks"> {
  const { store, instance, plans, waits, settler, stager, maskers, clock, journal } = desk;
  const recentCalls = new Map<number, number[]>();

  /** The token is checked before the store is touched, so that guessing costs the scheduler nothing. */
  async function onCallback(
    token: string,
    work: (step: Step, run: NamedRun, plan: Plan) => Promise<void>,
  ): Promise<void> {
    const [runId = "", attemptText] = token.split(".");
    const attempt = Number(attemptText);
    if (!isSameText(token, instance.callbackToken(runId, attempt)))
      throw new Refusal("notFound", "There is no such callback.");
    await desk.change(async (step) => {
      const run = await requireRun(step.tables, runId);
      const isOpen = run.attempts === attempt && (run.status === "running" || run.status === "waiting");
      if (isOpen && !hasAnswer(run)) return work(step, run, await plans.requireOfRun(step.tables, run));
      const { status } = runView(desk, run).attemptHistory[attempt - 1] ?? run;
      // A repeat is told that all is well, so that its sender stops.
      if (isOpen || run.answeredAttempt === attempt) return;
      throw new Refusal("gone", `This callback comes too late: its attempt has ended as ${status}.`);
    });
  }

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
    callbacks: {
      answer: (token, report) =>
        onCallback(token, async (step, run, plan) => {
          const answer = answerOf("callback", report);
          if (report.failed && report.output !== null) {
            const said = maskers
              .of(plan, run)
              .mask(typeof report.output === "string" ? report.output : JSON.stringify(report.output));
            answer.says = `The callback reported a failure: ${said.replace(/\s+/g, " ").slice(0, QUOTED_REPORT_LENGTH)}`;
          }
          await step.tables.waits.noteAnswered(run.seq, run.attempts);
          await settler.settle(step, await waits.answer(step, run, plan, answer));
        }),

      progress: (token, { percent, message }) =>
        onCallback(token, async (step, run, plan) => {
          const progress = { percent, message: message && maskers.of(plan, run).mask(message) };
          await step.tables.waits.setProgress(run.seq, JSON.stringify(progress));
          step.touchRun(run.job, run.id);
        }),

      log: (token, text) => onCallback(token, (step, run, plan) => waits.addLines(step, run, plan, text)),
    },

    hooks: {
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
    },
  };
}
