import { Refusal } from "@belfry/model";
import type { NamedRun } from "@belfry/store";
import type { Engine } from "../engine-api.ts";
import { isSameText } from "../flows/same-text.ts";
import { answerOf, hasAnswer } from "../flows/waits.ts";
import { Gatherer } from "../gatherer.ts";
import type { Step } from "../ledger.ts";
import type { Plan } from "../plans/plan.ts";
import type { EndedAttempt } from "../runs/attempt.ts";
import { seqOf } from "../runs/run-ids.ts";
import { type Desk, noSuchRun } from "./desk.ts";
import { runView } from "./views.ts";

const QUOTED_REPORT_LENGTH = 300;

interface Callback {
  runId: string;
  attempt: number;
  /** Answers with the attempts that it ends. It shares its transaction, so it may refuse only before it writes. */
  work(step: Step, run: NamedRun, plan: Plan): Promise<EndedAttempt[]>;
}

const isOutage = (error: unknown) => error instanceof Refusal && error.kind === "unavailable";

/** What the targets of waiting runs send back, without a sign-in. */
export function callbackDesk(desk: Desk): Engine["callbacks"] {
  const { instance, plans, waits, settler, maskers } = desk;

  async function take(step: Step, { runId, attempt, work }: Callback, run: NamedRun | undefined) {
    if (!run) throw noSuchRun(runId);
    const isOpen = run.attempts === attempt && (run.status === "running" || run.status === "waiting");
    if (isOpen && !hasAnswer(run)) return work(step, run, await plans.requireOfRun(step.tables, run));
    // A repeat is told that all is well, so that its sender stops.
    if (isOpen || run.answeredAttempt === attempt) return [];
    const { status } = runView(desk, run).attemptHistory[attempt - 1] ?? run;
    throw new Refusal("gone", `This callback comes too late: its attempt has ended as ${status}.`);
  }

  async function takeAll(step: Step, callbacks: readonly Callback[]): Promise<Map<Callback, Refusal>> {
    const rows = await step.tables.runs.lock(callbacks.flatMap(({ runId }) => seqOf(runId) ?? []));
    const runs = new Map(rows.map((run) => [run.id, run]));
    const refusals = new Map<Callback, Refusal>();
    const ended: EndedAttempt[] = [];
    for (const callback of callbacks) {
      try {
        ended.push(...(await take(step, callback, runs.get(callback.runId))));
      } catch (error) {
        if (!(error instanceof Refusal) || isOutage(error)) throw error;
        refusals.set(callback, error);
      }
    }
    await settler.settle(step, ended);
    return refusals;
  }

  async function commit(callbacks: Callback[]): Promise<ReadonlyMap<Callback, unknown>> {
    let mayBeStored = false;
    try {
      return await desk.change(async (step) => {
        const refusals = await takeAll(step, callbacks);
        mayBeStored = true;
        return refusals;
      });
    } catch (error) {
      if (!mayBeStored && !isOutage(error)) throw error;
      return new Map(callbacks.map((callback) => [callback, error]));
    }
  }

  const gatherer = new Gatherer<Callback>(({ runId }) => runId, commit);

  /** The token is checked before the store is touched, so that guessing costs the scheduler nothing. */
  async function onCallback(token: string, work: Callback["work"]): Promise<void> {
    const [runId = "", attemptText] = token.split(".");
    const attempt = Number(attemptText);
    if (!isSameText(token, instance.callbackToken(runId, attempt)))
      throw new Refusal("notFound", "There is no such callback.");
    await gatherer.add({ runId, attempt, work });
  }

  return {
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
        return waits.answer(step, run, plan, answer);
      }),

    progress: (token, { percent, message }) =>
      onCallback(token, async (step, run, plan) => {
        const progress = { percent, message: message && maskers.of(plan, run).mask(message) };
        await step.tables.waits.setProgress(run.seq, JSON.stringify(progress));
        step.touchRun(run.job, run.id);
        return [];
      }),

    log: (token, text) =>
      onCallback(token, async (step, run, plan) => {
        await waits.addLines(step, run, plan, text);
        return [];
      }),
  };
}
