import { formatDuration, type Json, LIMITS, Refusal, SECOND, type WaitKind } from "@belfry/model";
import type { NamedRun, Tables } from "@belfry/store";
import type { Report } from "../engine-api.ts";
import type { Instance } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import type { RunLogs } from "../logs/run-logs.ts";
import type { Plan } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import type { EndedAttempt, Ending } from "../runs/attempt.ts";
import { type Maskers, maskHeaders } from "../runs/maskers.ts";

/** What ends a wait: a callback, a ping or a decision. */
export interface Answer {
  succeeded: boolean;
  /** A sentence for the log, which is also the reason of a failure. */
  says: string;
  output: Json;
  headers: Record<string, string>;
}

type TimedAnswer = Answer & { at: number };

/** What came while the attempt's own node was still writing its log. */
interface Inbox {
  lines: string;
  answer?: TimedAnswer;
}

/** The other machine's clock may be this far ahead, so a ping may come before its slot. */
const EARLIEST_PING_MS = 10 * SECOND;
const OVERDUE_PER_PASS = 500;

const WORDS: Record<WaitKind, { awaited: string; none: string; status: Ending["status"] }> = {
  callback: { awaited: "its callback", none: "No callback came", status: "timedOut" },
  ping: { awaited: "a ping", none: "No ping came", status: "failed" },
  approval: { awaited: "a yes or a no", none: "Nobody decided", status: "timedOut" },
};

const CREDENTIAL_HEADERS = ["authorization", "proxy-authorization", "cookie"];

export function answerOf(
  what: string,
  { failed, output, headers }: Report,
  guardHeaders: readonly string[] = [],
): Answer {
  const hidden = new Set([...CREDENTIAL_HEADERS, ...guardHeaders.map((name) => name.toLowerCase())]);
  const kept = Object.fromEntries(Object.entries(headers).filter(([name]) => !hidden.has(name)));
  return {
    succeeded: !failed,
    says: failed ? `The ${what} reported a failure.` : `The ${what} came.`,
    output,
    headers: kept,
  };
}

const inboxOf = (run: NamedRun): Inbox => JSON.parse(run.inbox ?? '{"lines":""}');

export const hasAnswer = (run: NamedRun) => inboxOf(run).answer !== undefined;

/** The one mechanism behind callbacks, heartbeats and approvals. It yields ended attempts, for the settler. */
export class Waits {
  constructor(
    private readonly instance: Instance,
    private readonly plans: Plans,
    private readonly logs: RunLogs,
    private readonly maskers: Maskers,
  ) {}

  /** Lets attempts begin their wait. Answers with the others, and with those whose answer was there first. */
  async begin(step: Step, attempts: readonly EndedAttempt[]): Promise<readonly EndedAttempt[]> {
    const candidates = attempts.filter(({ plan, isWaitOver }) => plan?.action.wait && !isWaitOver);
    if (candidates.length === 0) return attempts;
    const rows = new Map(
      (await step.tables.runs.lock(candidates.map(({ run }) => run.seq))).map((row) => [row.seq, row]),
    );
    const over: EndedAttempt[] = [];
    const waiting: Parameters<Tables["waits"]["begin"]>[0] = [];

    for (const attempt of attempts) {
      const { plan, ending } = attempt;
      const row = rows.get(attempt.run.seq);
      if (!row || !plan?.action.wait) {
        over.push(attempt);
        continue;
      }
      const { kind, limitMs } = plan.action.wait;
      const inbox = inboxOf(row);
      if (inbox.lines !== "") await this.write(step, row, plan, "stdout", inbox.lines);
      const answer =
        inbox.answer ?? (kind === "ping" && ending.status === "waiting" ? await earlyPing(step, row) : undefined);
      row.statusCode = ending.statusCode ?? null;

      // An answer shows that the work was done, whatever became of the reply.
      if (answer) over.push(await this.answered(step, row, plan, answer));
      else if (ending.status !== "waiting" || row.cancelReason !== null) {
        await step.tables.waits.end([row.seq]);
        const cancelled = { status: "cancelled", at: step.now, reason: row.cancelReason ?? undefined } as const;
        over.push(ending.status === "waiting" ? { ...attempt, ending: cancelled } : attempt);
      } else {
        if (row.inbox !== null) await step.tables.waits.setInbox(row.seq, null);
        const wakeAt = (row.retriedAt ?? row.startedAt ?? step.now) + (plan.ownTimeoutMs ?? limitMs);
        const reason = ending.reason ?? `It waits for ${WORDS[kind].awaited}.`;
        waiting.push({ seq: row.seq, waitsFor: kind, wakeAt, reason, statusCode: row.statusCode });
        step.touchRun(row.job, row.id);
      }
    }
    await step.tables.waits.begin(waiting);
    return over;
  }

  /** Ends a run's wait, or keeps the answer for a run that has yet to begin it. */
  async answer(
    step: Step,
    run: NamedRun,
    plan: Plan,
    { succeeded, says, output, headers }: Answer,
  ): Promise<EndedAttempt[]> {
    const masker = this.maskers.of(plan, run);
    const answer = {
      succeeded,
      says: masker.mask(says),
      output: masker.maskJson(output),
      headers: maskHeaders(headers, masker),
      at: step.now,
    };
    if (run.status === "waiting") return [await this.answered(step, run, plan, answer)];
    await step.tables.waits.setInbox(run.seq, JSON.stringify({ ...inboxOf(run), answer }));
    return [];
  }

  async keepEarlyPing(
    { tables, now }: Step,
    jobId: number,
    plan: Plan,
    { succeeded, says, output, headers }: Answer,
  ): Promise<void> {
    const masker = this.maskers.ofPlan(plan);
    const ping: TimedAnswer = {
      succeeded,
      says,
      output: masker.maskJson(output),
      headers: maskHeaders(headers, masker),
      at: now,
    };
    await tables.waits.swapEarlyPing(jobId, JSON.stringify(ping));
  }

  async addLines(step: Step, run: NamedRun, plan: Plan, text: string): Promise<void> {
    const lines = text.endsWith("\n") ? text : `${text}\n`;
    if (run.status === "waiting") return this.write(step, run, plan, "stdout", lines);
    const inbox = inboxOf(run);
    inbox.lines += this.maskers.of(plan, run).mask(lines);
    if (inbox.lines.length > LIMITS.inboundBytes) {
      throw new Refusal(
        "tooMany",
        "Too many lines came before the reply to Belfry's request. Reply first, then send more.",
      );
    }
    await step.tables.waits.setInbox(run.seq, JSON.stringify(inbox));
  }

  /** The waits whose time is up. `upSince` is when this server started. */
  async overdue(step: Step, upSince: number): Promise<EndedAttempt[]> {
    const runs = await step.tables.waits.takeOverdue(step.now, OVERDUE_PER_PASS);
    const attempts: EndedAttempt[] = [];
    for (const run of runs) {
      const plan = await this.plans.ofRun(step.tables, run);
      const { none, status } = WORDS[run.waitsFor ?? "callback"];
      const deadline = run.wakeAt ?? step.now;
      const waitedMs = deadline - (run.retriedAt ?? run.startedAt ?? deadline);
      const reason = `${none} within ${formatDuration(waitedMs)}.${deadline < upSince ? " Belfry was down at the end of that time." : ""}`;
      const ending = { status, at: step.now, reason, statusCode: run.statusCode ?? undefined };
      attempts.push({ run, plan: plan instanceof Unreadable ? undefined : plan, ending, isWaitOver: true });
      step.afterCommit(() => this.logs.notify(run.seq));
    }
    await step.tables.waits.end(runs.map((run) => run.seq));
    return attempts;
  }

  private async answered(step: Step, run: NamedRun, plan: Plan, answer: TimedAnswer): Promise<EndedAttempt> {
    const { succeeded, says, output, headers } = answer;
    await this.write(step, run, plan, "belfry", `${says}\n`);
    await step.tables.waits.end([run.seq]);
    const ending: Ending = {
      status: succeeded ? "succeeded" : "failed",
      at: step.now,
      reason: succeeded ? undefined : says,
      output,
      statusCode: run.statusCode ?? undefined,
      headers: () => headers,
      // Asking again until somebody says yes is not what a retry is for.
      isFinal: plan.action.wait?.kind === "approval",
    };
    return { run, plan, ending, isWaitOver: true };
  }

  private write(step: Step, run: NamedRun, plan: Plan, stream: "stdout" | "belfry", text: string): Promise<void> {
    const { maxLogBytes } = this.instance.current.settings;
    return this.logs.append(step, run.seq, this.maskers.of(plan, run), maxLogBytes, stream, text);
  }
}

async function earlyPing({ tables }: Step, run: NamedRun): Promise<TimedAnswer | undefined> {
  const ping: TimedAnswer | null = JSON.parse((await tables.waits.swapEarlyPing(run.jobId, null)) ?? "null");
  return ping && ping.at >= (run.slot ?? run.dueAt) - EARLIEST_PING_MS ? ping : undefined;
}
