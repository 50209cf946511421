import type { Action } from "./action.ts";
import type { AttachedFile } from "./attachment.ts";
import type { Json, JsonObject } from "./fields.ts";
import type { Progress, Upstream } from "./flow.ts";
import type { LogStream } from "./log.ts";
import type { Trigger, WaitKind } from "./run.ts";
import type { Secret } from "./secret.ts";
import type { Settings } from "./settings.ts";

/** Everything that the engine knows about actions. */
export interface Performer<A extends Action = Action> {
  /** Reads an action once for all its runs. Refuses one that could never work, with paths inside the action. */
  prepare(action: A, job?: { queue: string }): PreparedAction;
  close(): Promise<void>;
}

export interface PreparedAction {
  /** What the action uses up on a node, such as one target's connections. A full lane holds up no other. */
  lane: string;
  laneWidth(settings: Settings): number;
  /** Otherwise one job gets at most half of it, so that a stalled job leaves room for the others. */
  mayFillLane?: boolean;
  defaultTimeoutMs: number | null;
  /** If set, an attempt that succeeds is not over: the run waits this long, unless the job's `timeout` says otherwise. */
  wait?: { kind: WaitKind; limitMs: number };
  /** The secrets that its templates name. */
  secretNames: readonly string[];
  /** Credentials typed literally into it, to be masked like secrets. */
  credentials: readonly string[];
  start(attempt: AttemptContext): Execution;
  /** Ends what an attempt of a crashed server left running. Answers with a sentence about it, if anything was found. */
  endLeftovers?(runId: string | null, trace: string | null): Promise<string | undefined>;
}

export interface Execution {
  /** Never rejects. It settles only when nothing of the attempt is left running. */
  outcome: Promise<Outcome>;
  /** Ends the attempt, politely first. With `atOnce`, there is no grace. May be called more than once. */
  stop(atOnce?: boolean): void;
}

export interface Outcome {
  succeeded: boolean;
  /** A plain sentence, for anything but success. Before a wait, it may say what is waited for. */
  reason?: string;
  /** It was ended from outside, as by a redeploy, so it is not known how far it got. */
  interrupted?: boolean;
  output?: Json;
  statusCode?: number;
  exitCode?: number;
  /** By their names in lower case. */
  headers?: Readonly<Record<string, string | string[] | undefined>>;
  /** The least that the target asked us to wait before trying again. */
  retryAfterMs?: number;
}

export interface AttemptContext {
  readonly runId: string;
  readonly scope: TemplateScope;
  readonly log: AttemptLog;
  readonly settings: Settings;
  readonly services: RunServices;
  /** Log exactly what would be done, and do nothing. */
  readonly dryRun: boolean;
  readonly debug: boolean;
  /** Hides secrets. The engine masks logs, reasons and outputs itself; call this before cutting a text short. */
  mask(text: string): string;
  /** Code has read this secret, so from now on it is masked however short it is. */
  hide(secretValue: string): void;
  /** Stores what `endLeftovers` needs after a crash. */
  leaveTrace(trace: string): void;
}

/** What running code may ask of Belfry. Each refuses bad input with a `Refusal`. */
export interface RunServices {
  progress(runId: string, progress: Progress): Promise<void>;
  /** A file of the same name is replaced. */
  attach(runId: string, file: AttachedFile): Promise<void>;
  /** Starts a job as a follower of the run. Answers with the ids of the new runs. */
  startJob(runId: string, job: string, params?: JsonObject): Promise<string[]>;
}

export interface AttemptLog {
  /** Output as it comes, cut anywhere. */
  write(stream: LogStream, text: string): void;
  /** Whole lines in Belfry's own voice. */
  note(text: string): void;
  /** The last non-empty lines that were written, masked and without colours. */
  lastLines(count: number): string[];
}

export interface TemplateScope {
  /** The job's zone, in which dates are shifted and formatted. */
  readonly timezone: string;
  readonly vars: Readonly<Record<string, string>>;
  readonly secrets: ReadonlyMap<string, Secret>;
  readonly params: JsonObject;
  /** Only in a run that follows another. */
  readonly upstream?: Upstream;
  readonly run: {
    readonly id: string;
    readonly job: string;
    /** For a run without a slot, the time at which it was asked for. */
    readonly slot: string;
    readonly trigger: Trigger;
    readonly attempt: number;
    readonly node: string;
    readonly flowId: string;
    /** Only for an action that waits for a callback. */
    readonly callbackUrl?: string;
  };
}
