// What `import type { Context } from "belfry"` gives. It is published as it stands, so it holds only types.
import type { Page } from "playwright-core";

export type { Page };

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The first argument of every method. */
export interface Context<Params = Record<string, Json>> {
  /** The job's parameters, with this run's values of the matrix. */
  readonly params: Params;
  readonly run: RunFacts;
  /** Only in a run that follows another. */
  readonly upstream?: Upstream;
  /** The job's IANA zone. */
  readonly timezone: string;
  readonly vars: Readonly<Record<string, string>>;
  /** They are masked in the log and in the output. */
  readonly secrets: Readonly<Record<string, string>>;
  /** Fires on a cancel, a timeout or a redeploy. Three seconds later the process is killed. */
  readonly signal: AbortSignal;
  /** Like `console`, which goes to the run's log too. */
  readonly log: Log;
  progress(percent: number, message?: string): Promise<void>;
  progress(progress: { percent?: number; message?: string }): Promise<void>;
  /** Answers with the ids of the new runs, and does not wait for them. */
  startJob(job: string, params?: Record<string, Json>): Promise<string[]>;
  /** Keeps a file with the run. The type defaults to what the name's ending stands for. */
  attach(name: string, content: string | Uint8Array, contentType?: string): Promise<void>;
  /** A new page of the shared browser. The pages of a run share a context, which ends with the run. */
  page(): Promise<Page>;
  /** Closes this run's pages, and restarts the browser once those of other runs are done. */
  restartBrowser(): Promise<void>;
}

type Print = (...values: unknown[]) => void;
export type Log = Print & Record<"debug" | "info" | "warn" | "error", Print>;

export interface RunFacts {
  /** The same in all attempts. */
  readonly id: string;
  readonly job: string;
  /** ISO 8601. For a run without a slot, the time at which it was asked for. */
  readonly slot: string;
  readonly trigger: "schedule" | "startup" | "manual" | "chain" | "hook" | "backfill";
  readonly attempt: number;
  readonly node: string;
  readonly flowId: string;
}

export interface Upstream {
  job: string;
  id: string;
  status: string;
  reason: string | null;
  output: Json;
  statusCode: number | null;
  exitCode: number | null;
  headers: Record<string, string>;
  /** After a join, each of the jobs that it waited for. */
  all?: Record<string, Upstream>;
}

/** As in a job's `schedules`. */
export interface Schedule {
  cron?: string;
  dialect?: "unix" | "seconds" | "quartz" | "hornbill";
  days?: "both";
  timespec?: string;
  every?: string;
  afterFinish?: boolean;
  rrule?: string;
  at?: string;
  startup?: true;
  from?: string;
  until?: string;
  between?: string;
  except?: string[];
}

/** The fields of a job that a module may set. */
export interface Policies {
  description?: string;
  tags?: string[];
  enabled?: boolean;
  timezone?: string;
  params?: Record<string, Json>;
  matrix?: Record<string, Json[]>;
  queue?: string;
  /** `primary` (the default), `any`, `all`, or a node's name. */
  node?: string;
  overlap?: "skip" | "queue" | "replace" | "allow";
  missed?: "once" | "skip" | "all";
  missedWithin?: string;
  onCrash?: "report" | "rerun";
  timeout?: string;
  retry?: { attempts?: number; delay?: string; factor?: number; maxDelay?: string };
  jitter?: string;
  after?: { job: string; on?: "success" | "failure" | "end"; if?: string }[];
  join?: "any" | "all";
  hook?: { method?: string; token?: string; headers?: Record<string, string>; perMinute?: number };
  notify?: {
    channel: string;
    on?: ("failure" | "missed" | "output")[];
    afterFailures?: number;
    longerThan?: string;
    noSuccessFor?: string;
    to?: string[];
  }[];
}

/** A text is one line such as `0 3 * * *` or `every 5m`. */
type ScheduleList = (string | Schedule)[];

/** `export const schedules`, by the name of the method. */
export type Schedules = Record<
  string,
  string | ScheduleList | (Schedule & Policies & { schedules?: ScheduleList; args?: Json[] })
>;

/** `export const config`. Its policies hold for every job of the module. */
export interface Config extends Policies {
  /** The four hooks use the pool, instead of running one after another. */
  parallel?: boolean;
}
