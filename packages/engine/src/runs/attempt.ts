import {
  type AttemptContext,
  type Execution,
  formatDuration,
  messageOf,
  type Outcome,
  type RunServices,
  type RunStatus,
  type Settings,
  type TemplateScope,
} from "@belfry/model";
import type { NewRun, RunRow } from "@belfry/store";
import type { Masker } from "@belfry/template";
import type { EngineOptions } from "../engine-api.ts";
import { isMaskedEverywhere, type Snapshot } from "../instance/instance.ts";
import type { LogWriter } from "../logs/log-writer.ts";
import type { Plan } from "../plans/plan.ts";
import type { Wave } from "./crowd.ts";
import { isDry } from "./intake.ts";
import { logCredentials } from "./log-credentials.ts";
import { maskHeaders } from "./maskers.ts";
import { scopeOf } from "./scope.ts";

/** A run as it stands at the start of an attempt. The optional parts come with a second attempt. */
export type StartedRun = NewRun & Partial<Pick<RunRow, "reruns" | "retriedAt" | "earlierAttempts">>;

export interface Ending extends Omit<Outcome, "succeeded" | "interrupted" | "headers"> {
  status: RunStatus;
  at: number;
  /** Masked only if a following job asks for them. */
  headers?(): Record<string, string>;
  hasPrinted?: boolean;
  /** No retry follows, whatever the job says. */
  isFinal?: boolean;
}

/** What the settler needs of an attempt that is over. */
export interface EndedAttempt {
  run: StartedRun;
  plan: Plan | undefined;
  ending: Ending;
  isWaitOver?: boolean;
}

export interface Surroundings extends Pick<EngineOptions, "clock" | "node" | "dryRun" | "debug"> {
  callbackUrl(run: StartedRun, log: LogWriter): string;
  services(): RunServices;
  onTrace(attempt: Attempt): void;
  onEnd(attempt: Attempt & EndedAttempt): void;
}

/** One execution of a run's action, from its start to its ending. */
export class Attempt implements AttemptContext {
  ending: Ending | undefined;
  trace: string | null = null;
  private callbackUrl: string | undefined;
  private execution: Execution | undefined;
  private stoppedAs: { status: RunStatus; reason: string } | undefined;
  private cancelTimeout: (() => void) | undefined;

  constructor(
    readonly run: StartedRun,
    readonly plan: Plan,
    readonly jobName: string,
    readonly log: LogWriter,
    readonly wave: Wave,
    private masker: Masker,
    private readonly snapshot: Snapshot,
    private readonly surroundings: Surroundings,
  ) {}

  get runId(): string {
    return this.run.id;
  }

  get dryRun(): boolean {
    return this.surroundings.dryRun === true || isDry(this.run);
  }

  get debug(): boolean {
    return this.surroundings.debug === true || this.run.mode === "debug" || this.run.mode === "dryDebug";
  }

  get settings(): Settings {
    return this.snapshot.settings;
  }

  get services(): RunServices {
    return this.surroundings.services();
  }

  get scope(): TemplateScope {
    return scopeOf(this.run, this.plan, this.jobName, this.snapshot, this.surroundings.node, this.callbackUrl);
  }

  mask(text: string): string {
    return this.masker.mask(text);
  }

  hide(secretValue: string): void {
    if (isMaskedEverywhere(secretValue)) return;
    this.masker = this.masker.with([secretValue]);
    this.log.maskFromNowOn([secretValue]);
  }

  leaveTrace(trace: string): void {
    this.trace = trace;
    this.surroundings.onTrace(this);
  }

  start(): void {
    const { timeoutMs, action } = this.plan;
    const fail = (error: unknown) => this.end({ succeeded: false, reason: messageOf(error) });
    this.log.maskFromNowOn(logCredentials(this.plan.job.action, this.snapshot.vars));
    if (this.run.attempts > 1) this.log.note(`Attempt ${this.run.attempts}`);
    if (action.wait?.kind === "callback") this.callbackUrl = this.surroundings.callbackUrl(this.run, this.log);
    if (timeoutMs !== null) {
      const timeOut = () => this.stop("timedOut", `It did not finish within ${formatDuration(timeoutMs)}.`);
      this.cancelTimeout = this.surroundings.clock.after(timeoutMs, timeOut);
    }
    try {
      this.execution = action.start(this);
      this.execution.outcome.then((outcome) => this.end(outcome), fail);
    } catch (error) {
      fail(error);
    }
  }

  /** The first cause to stop an attempt is the one on record. */
  stop(status: RunStatus, reason: string, atOnce = false): void {
    if (this.ending || (this.stoppedAs && !atOnce)) return;
    if (!this.stoppedAs) this.log.note(reason);
    this.stoppedAs ??= { status, reason };
    this.execution?.stop(atOnce);
  }

  private end(outcome: Outcome): void {
    const { succeeded, interrupted, reason, output, statusCode, exitCode, headers, retryAfterMs } = outcome;
    this.cancelTimeout?.();
    // An ending may wait to be written, and should not keep all this from the collector meanwhile.
    this.cancelTimeout = undefined;
    this.execution = undefined;
    const waits = succeeded && this.plan.action.wait !== undefined && !this.dryRun;
    if (succeeded && this.plan.action.wait && this.dryRun) this.log.note("Dry run. A real run would wait from here.");
    this.log.close();
    const why = this.stoppedAs?.reason ?? (succeeded ? (waits ? reason : undefined) : (reason ?? "It failed."));
    this.ending = {
      status:
        this.stoppedAs?.status ??
        (waits ? "waiting" : succeeded ? "succeeded" : interrupted ? "interrupted" : "failed"),
      at: this.surroundings.clock.now(),
      reason: why === undefined ? undefined : this.masker.mask(why),
      output: output === undefined ? undefined : this.masker.maskJson(output),
      statusCode,
      exitCode,
      headers: headers && (() => maskHeaders(headers, this.masker)),
      retryAfterMs,
      hasPrinted: this.log.hasPrinted,
    };
    this.surroundings.onEnd(this as Attempt & EndedAttempt);
  }
}
