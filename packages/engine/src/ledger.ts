import { type Clock, type Deed, messageOf, Refusal } from "@belfry/model";
import type { NewEvent, Store, Tables, TransactionOptions } from "@belfry/store";
import type { EngineOptions, Touched, Verdict } from "./engine-api.ts";

/** One transaction. Memory is changed only in `afterCommit`, so that a rollback leaves nothing to undo. */
export class Step {
  readonly touched = { jobs: [] as string[], runs: [] as string[], logs: [] as number[], instance: false };
  /** For the audit. Only what a desk changes is somebody's deed. */
  readonly deeds: Deed[] = [];
  /** For alerts. They are stored only while there is a channel. */
  readonly events: NewEvent[] = [];
  readonly verdicts: Verdict[] = [];
  readonly effects: (() => void)[] = [];
  /** For caches, which may have read what this transaction wrote. */
  readonly ifNotCommitted: (() => void)[] = [];

  constructor(
    readonly tables: Tables,
    readonly now: number,
  ) {}

  touchRun(job: string, runId: string): void {
    this.touched.jobs.push(job);
    this.touched.runs.push(runId);
  }

  afterCommit(effect: () => void): void {
    this.effects.push(effect);
  }
}

export interface CommitOptions extends TransactionOptions {
  /** For what a node does before it has a lease, or to get one. */
  withoutLease?: boolean;
}

/** What the cluster adds to every transaction. */
export interface Guard {
  open(step: Step, withoutLease: boolean): Promise<void>;
  reconcile(step: Step): Promise<void>;
  close(step: Step): Promise<void>;
}

/** Takes every change to the store in turn, and tells listeners what was committed. */
export class Ledger {
  /** What keeps the store from being written, if anything. */
  alarm: string | null = null;
  guard: Guard | undefined;
  /** How often the store may have come to differ from what this node believes, and how much of that is cleared up. */
  private doubts = 0;
  private clearedDoubts = 0;
  private previous: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<(touched: Touched) => void>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly journal: EngineOptions["journal"],
    private readonly observer?: EngineOptions["observer"],
  ) {}

  commit<T>(work: (step: Step) => Promise<T>, options: CommitOptions = {}): Promise<T> {
    const result = this.previous.then(async () => {
      const { doubts } = this;
      if (doubts > this.clearedDoubts && !options.withoutLease) {
        // Exclusive, so that it waits for a commit that may still be under way.
        await this.transact(async (step) => this.guard?.reconcile(step), { exclusive: true });
        this.clearedDoubts = doubts;
      }
      return this.transact(work, options);
    });
    this.previous = result.catch((error) => {
      if (error instanceof Refusal && error.kind !== "unavailable") return;
      this.doubt();
      if (error instanceof Refusal) this.raiseAlarm(error);
    });
    return result;
  }

  /** The next change first checks this node's attempts against the store. */
  doubt(): void {
    this.doubts++;
  }

  private async transact<T>(work: (step: Step) => Promise<T>, options: CommitOptions): Promise<T> {
    let latest: Step | undefined;
    const abandon = () => {
      for (const forget of latest?.ifNotCommitted ?? []) forget();
    };
    const inStep = async (tables: Tables) => {
      // After a deadlock this is a second try.
      abandon();
      const step = new Step(tables, this.clock.now());
      latest = step;
      await this.guard?.open(step, options.withoutLease ?? false);
      const value = await work(step);
      await this.guard?.close(step);
      return { step, value };
    };
    const { step, value } = await this.store.transact(inStep, options).catch((error) => {
      abandon();
      throw error;
    });
    for (const effect of step.effects) effect();
    for (const verdict of step.verdicts) this.observer?.decided(verdict);
    if (step.touched.jobs.length > 0 || step.touched.instance) this.announce(step.touched);
    return value;
  }

  raiseAlarm(error: unknown): void {
    const alarm = `No run can start. ${messageOf(error)}`;
    if (alarm === this.alarm) return;
    this.alarm = alarm;
    this.journal.error(error instanceof Error && !(error instanceof Refusal) ? `${alarm}\n${error.stack}` : alarm);
    this.announce({ jobs: [], runs: [], instance: true });
  }

  /** Ends the alarm if this step commits. It writes something, since an empty commit proves nothing. */
  async testAlarm(step: Step): Promise<void> {
    if (this.alarm === null) return;
    await step.tables.entries.put({ kind: "instance", name: "recoveredAt", value: `${step.now}`, updatedAt: step.now });
    step.touched.instance = true;
    step.afterCommit(() => {
      this.alarm = null;
      this.journal.info("The store can be written again; runs are starting.");
    });
  }

  onChange(listener: (touched: Touched) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(touched: Touched): void {
    for (const listener of this.listeners) listener(touched);
  }
}
