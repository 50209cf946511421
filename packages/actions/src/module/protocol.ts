import type { Json, JsonObject } from "@belfry/model";
import type { BrowserAccess } from "./browser/access.ts";
import type { Context } from "./public-types.ts";

/** The descriptors of a worker, after the standard three. Orders reach it through Node's own channel. */
export const REPORTS_FD = 3;
export const WATCHDOG_FD = 4;

export const HOOKS = {
  onCronHourly: "0 * * * *",
  onCronDaily: "0 3 * * *",
  onCronWeekly: "0 3 * * MON",
  onCronMonthly: "0 3 1 * *",
};

/** One compiled version of a module. */
export interface Version {
  module: string;
  /** The compiled code. Its name changes whenever the code does. */
  file: string;
  /** The source file that it was compiled from. */
  entry: string;
}

/** What a module declares. Only the names have been checked. */
export interface Manifest {
  methods: string[];
  /** Exports that are no functions. */
  values: string[];
  schedules?: unknown;
  config?: unknown;
}

export interface Call {
  method: string;
  args: Json[];
  facts: Pick<Context, "params" | "run" | "upstream" | "timezone" | "vars" | "secrets">;
  env: Record<string, string>;
}

/** What a method's `ctx` asks of the server. */
export interface Requests {
  progress(progress: unknown): Promise<void>;
  startJob(job: string, params?: JsonObject): Promise<string[]>;
  attach(file: { name: string; base64: string; contentType?: string }): Promise<void>;
  leaseBrowser(): Promise<BrowserAccess>;
  restartBrowser(): Promise<void>;
}

/** Without a call, the module is only loaded, and the result is its manifest. */
export type Task = { type: "task"; version: Version; call?: Call };

export type Order =
  Task | { type: "abort"; reason: string } | { type: "answer"; id: number; value?: unknown; refusal?: string };

export interface Failure {
  message: string;
  /** With the stack, as it is printed. */
  detail: string;
}

export interface Ending {
  /** As JSON. */
  result?: string;
  failure?: Failure;
  /** Nothing of the task is left in the process, so it may be given another. */
  isReusable: boolean;
}

export type Report =
  | { type: "output"; stream: "stdout" | "stderr" | "belfry"; text: string }
  /** The worker waits until a byte comes back on the same descriptor. */
  | { type: "secretRead"; value: string }
  | { type: "request"; id: number; name: keyof Requests; args: unknown[] }
  | { type: "ended"; ending: Ending };

/** The watchdog's one message, after which it kills the process. */
export interface LastWords {
  isOutOfMemory: boolean;
  stack: string;
}
