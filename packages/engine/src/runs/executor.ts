import type { RunServices } from "@belfry/model";
import type { LogChunkSize, NamedRun, NewRun } from "@belfry/store";
import type { Lease } from "../cluster/lease.ts";
import type { EngineOptions } from "../engine-api.ts";
import type { Instance } from "../instance/instance.ts";
import type { Ledger, Step } from "../ledger.ts";
import type { RunLogs } from "../logs/run-logs.ts";
import type { Plan } from "../plans/plan.ts";
import { Attempt, type EndedAttempt, type StartedRun, type Surroundings } from "./attempt.ts";
import { Crowd } from "./crowd.ts";
import { isDry } from "./intake.ts";
import { Lanes } from "./lanes.ts";
import type { Maskers } from "./maskers.ts";

/** Holds this node's attempts, from the claim until their ending is on disk. */
export class Executor {
  readonly lanes = new Lanes();
  readonly crowd: Crowd;
  /** Attempts that are executing. */
  inFlight = 0;
  /** The address that this node listens on. */
  ownUrl = "";
  /** Set once everything is assembled. */
  services!: RunServices;
  private readonly listeners: (() => void)[] = [];
  private readonly attempts = new Map<number, Attempt>();
  private ended: (Attempt & EndedAttempt)[] = [];
  private readonly traced = new Set<Attempt>();
  /** Places taken by a transaction that has yet to commit. */
  private readonly reserved = new Map<NewRun, Plan>();
  private readonly surroundings: Surroundings;

  constructor(
    private readonly instance: Instance,
    private readonly logs: RunLogs,
    private readonly maskers: Maskers,
    private readonly lease: Lease,
    private readonly ledger: Ledger,
    private readonly options: Pick<EngineOptions, "clock" | "node" | "dryRun" | "debug" | "observer">,
  ) {
    const { clock, node, dryRun, debug } = options;
    this.crowd = new Crowd(clock);
    this.surroundings = {
      clock,
      node,
      dryRun,
      debug,
      services: () => this.services,
      callbackUrl: ({ id, attempts }, log) => {
        const { publicUrl } = instance.current.settings;
        if (publicUrl === null)
          log.note(`The setting publicUrl is empty, so the callback is expected at ${this.ownUrl}.`);
        return `${(publicUrl ?? this.ownUrl).replace(/\/+$/, "")}/callbacks/${instance.callbackToken(id, attempts)}`;
      },
      onTrace: (attempt) => {
        if (this.attempts.get(attempt.run.seq) === attempt) this.traced.add(attempt);
        for (const listener of this.listeners) listener();
      },
      onEnd: (attempt) => {
        this.lanes.release(attempt.plan, attempt.run.jobId);
        this.inFlight--;
        this.crowd.leave(attempt.wave);
        if (this.attempts.get(attempt.run.seq) === attempt) this.ended.push(attempt);
        for (const listener of this.listeners) listener();
      },
    };
  }

  get isIdle(): boolean {
    return this.attempts.size === 0;
  }

  get hasEnded(): boolean {
    return this.ended.length > 0;
  }

  /** Calls back whenever there is something new to write. */
  onProgress(listener: () => void): void {
    this.listeners.push(listener);
  }

  executing(): Attempt[] {
    return [...this.attempts.values()].filter((attempt) => !attempt.ending);
  }

  reserve(run: NewRun, plan: Plan): boolean {
    if (!this.lanes.take(plan, run.jobId, this.instance.current.settings)) return false;
    this.reserved.set(run, plan);
    return true;
  }

  /** Gives back the places of claims that came to nothing. */
  dropReservations(): void {
    for (const [run, plan] of this.reserved) this.lanes.release(plan, run.jobId);
    this.reserved.clear();
  }

  async startAfterCommit(step: Step, claims: readonly { run: NamedRun; plan: Plan }[]): Promise<void> {
    const logsSoFar = await step.tables.logs.sizes(claims.flatMap(({ run }) => (run.attempts > 1 ? run.seq : [])));
    step.afterCommit(() => {
      for (const { run, plan } of claims) this.start(run, plan, run.job, logsSoFar.get(run.seq));
    });
  }

  /** Only for a run that holds a reservation, and whose claim is on disk. */
  start(run: StartedRun, plan: Plan, jobName: string, logSoFar: readonly LogChunkSize[] = []): void {
    // The process may have been frozen since the commit, and the run given to another node.
    if (!this.lease.isHeld) {
      this.ledger.doubt();
      return;
    }
    const snapshot = this.instance.current;
    const masker = this.maskers.of(plan, run);
    const log = this.logs.open(run.seq, masker, snapshot.settings.maxLogBytes, logSoFar);
    const attempt = new Attempt(run, plan, jobName, log, this.crowd.join(), masker, snapshot, this.surroundings);
    this.reserved.delete(run);
    this.attempts.set(run.seq, attempt);
    this.inFlight++;
    attempt.start();
    if (run.attempts === 1 && !isDry(run)) this.options.observer?.started(this.options.clock.now() - run.dueAt);
  }

  cancel(seq: number, reason: string): void {
    this.attempts.get(seq)?.stop("cancelled", reason);
  }

  /** Ends and forgets every attempt that is not among these claims. Answers with the claims that have no attempt. */
  keepOnly<Claim extends NewRun>(claims: readonly Claim[]): Claim[] {
    const claimed = new Map(claims.map((run) => [run.seq, run.attempts]));
    for (const [seq, attempt] of this.attempts) {
      if (claimed.get(seq) === attempt.run.attempts) continue;
      this.attempts.delete(seq);
      this.traced.delete(attempt);
      attempt.stop("interrupted", "The run is no longer this node's.", true);
      this.logs.discard(attempt.log);
    }
    this.ended = this.ended.filter((attempt) => this.attempts.get(attempt.run.seq) === attempt);
    return claims.filter((run) => !this.attempts.has(run.seq));
  }

  async writeTraces(step: Step): Promise<void> {
    const traced = [...this.traced];
    await step.tables.runs.leaveTraces(traced.map(({ run, trace }) => ({ seq: run.seq, trace })));
    step.afterCommit(() => {
      for (const attempt of traced) this.traced.delete(attempt);
    });
  }

  /** Hands over the attempts that have ended, with their last lines written. Call it once in a step. */
  async takeEnded(step: Step): Promise<EndedAttempt[]> {
    const ended = [...this.ended];
    if (ended.length === 0) return ended;
    await this.logs.finish(
      step,
      ended.map((attempt) => attempt.log),
    );
    step.afterCommit(() => {
      this.ended.splice(0, ended.length);
      for (const attempt of ended) {
        this.attempts.delete(attempt.run.seq);
        this.traced.delete(attempt);
      }
    });
    return ended;
  }
}
