import { earliest } from "@belfry/schedule";
import type { NamedRun, NewRun } from "@belfry/store";
import { NO_QUEUE } from "../cluster/roster.ts";
import type { Instance, QueueRules } from "../instance/instance.ts";
import type { Step } from "../ledger.ts";
import { type Plan, readLine } from "../plans/plan.ts";
import { type Plans, Unreadable } from "../plans/plans.ts";
import type { Executor } from "./executor.ts";
import type { Draft } from "./intake.ts";
import type { Settler } from "./settler.ts";

export const BATCH = 500;

const WITHOUT_LIMITS: QueueRules = {
  document: { name: NO_QUEUE },
  paused: false,
  concurrency: Number.POSITIVE_INFINITY,
  rate: undefined,
};

const isUnlimited = (queue: QueueRules) => queue.concurrency === Number.POSITIVE_INFINITY && !queue.rate;

/** Marks queued runs as running, within the limits of their queues and lanes. They execute once that is on disk. */
export class Claimer {
  constructor(
    private readonly instance: Instance,
    private readonly plans: Plans,
    private readonly executor: Executor,
    private readonly settler: Settler,
    private readonly node: string,
  ) {}

  /** Claims stored runs. Answers with the time at which more could be claimed though no attempt has ended. */
  async claimWaiting(step: Step): Promise<number | null> {
    const { paused, queues, roster } = this.instance.current;
    if (paused) return null;
    const linesByQueue = new Map<string, string[]>();
    for (const line of await step.tables.runs.readyLines()) {
      const { queue, node } = readLine(line);
      if (roster.isTakenBy(this.node, queue, node)) linesByQueue.getOrInsert(queue, []).push(line);
    }

    let again: number | null = null;
    for (const [name, lines] of linesByQueue) {
      const queue = name === NO_QUEUE ? WITHOUT_LIMITS : queues.get(name);
      if (queue && !queue.paused) again = earliest([again, await this.claimFrom(step, queue, lines)]);
    }
    return again;
  }

  /** Lets new runs be written as running in the first place, which spares a herd a second write each. */
  claimNew(step: Step, drafts: readonly Draft[]): void {
    const { queues, paused, roster } = this.instance.current;
    for (const { row, plan, node } of drafts) {
      const queue = plan.queue === NO_QUEUE ? WITHOUT_LIMITS : queues.get(plan.queue);
      const isFree = !paused && queue && !queue.paused && isUnlimited(queue) && row.behind === 0 && row.wakeAt === null;
      if (isFree && roster.isTakenBy(this.node, plan.queue, node)) this.claim(step, row, plan);
    }
  }

  private async claimFrom(step: Step, queue: QueueRules, lines: readonly string[]): Promise<number | null> {
    const { tables, now } = step;
    const { name } = queue.document;
    const { rate, concurrency } = queue;
    const storedStarts = isUnlimited(queue) ? [] : await tables.queues.take(name);
    if (!storedStarts) return now;
    const recentStarts = rate ? storedStarts.map((at) => Math.min(at, now)).filter((at) => at > now - rate.perMs) : [];
    const room = Math.min(BATCH, await this.placesIn(step, queue), (rate?.limit ?? BATCH) - recentStarts.length);

    const claimed: { run: NamedRun; plan: Plan }[] = [];
    const candidates = await this.candidates(
      step,
      concurrency === 1 && room > 0 ? await this.front(step, name) : lines,
      room,
      concurrency === 1,
    );
    const plans = await this.plans.ofRuns(tables, candidates);
    for (const [index, run] of candidates.entries()) {
      if (claimed.length >= room) break;
      const plan = plans[index] as Plan | Unreadable;
      if (plan instanceof Unreadable) await this.settler.withdraw(step, [run], "failed", plan.reason);
      else if (this.claim(step, run, plan)) {
        if (run.attempts > 1) run.retriedAt = now;
        step.touchRun(run.job, run.id);
        claimed.push({ run, plan });
      }
    }
    await tables.runs.claim(claimed.map(({ run }) => run));
    await this.executor.startAfterCommit(step, claimed);

    if (rate && claimed.length > 0) {
      recentStarts.push(...claimed.map(() => now));
      await tables.queues.recordStarts(name, recentStarts);
    }
    if (rate && recentStarts.length >= rate.limit) return (recentStarts.at(-rate.limit) ?? now) + rate.perMs;
    // Whatever changed may have uncovered runs further back.
    return claimed.length > 0 || candidates.some((run) => run.status === "failed") ? now : null;
  }

  /**
   * In strict order nothing passes the oldest run, whether its lane is full or it is another node's to take. Only a run
   * for a node that is away holds up nobody. Answers with that run's line, if it is this node's.
   */
  private async front({ tables }: Step, queue: string): Promise<string[]> {
    const { roster } = this.instance.current;
    const lines = (await tables.runs.readyLines()).map((line) => ({ line, ...readLine(line) }));
    const front = lines.find((it) => it.queue === queue && roster.awaited(queue, it.node) === undefined);
    return front && roster.isTakenBy(this.node, queue, front.node) ? [front.line] : [];
  }

  private async placesIn({ tables }: Step, { concurrency, document }: QueueRules): Promise<number> {
    if (concurrency === Number.POSITIVE_INFINITY) return concurrency;
    const { running, retrying } = await tables.runs.begunIn(document.name);
    // In strict order, a run keeps its place between attempts.
    return concurrency - running - (concurrency === 1 ? retrying : 0);
  }

  /** The oldest runs that could start, from the lines that have waited longest. */
  private async candidates(step: Step, lines: readonly string[], room: number, strict: boolean): Promise<NamedRun[]> {
    const candidates: NamedRun[] = [];
    let linesRead = 0;
    for (const line of lines) {
      if (linesRead >= room) break;
      const { free, fullJobIds } = this.executor.lanes.room(readLine(line).lane, this.instance.current.settings);
      const runs =
        free > 0 ? await step.tables.runs.takeReady(line, Math.min(free, room), strict ? [] : fullJobIds) : [];
      if (runs.length > 0) linesRead++;
      candidates.push(...runs);
    }
    return candidates.sort((a, b) => a.seq - b.seq);
  }

  private claim(step: Step, run: NewRun, plan: Plan): boolean {
    if (!this.executor.reserve(run, plan)) return false;
    run.status = "running";
    run.node = this.node;
    run.attempts++;
    run.startedAt ??= step.now;
    return true;
  }
}
