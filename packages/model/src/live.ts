import * as z from "zod";
import type { LogPage } from "./log.ts";

/** What a viewer should read again. A burst too large to name is `"many"`. */
export interface Changes {
  /** Names of jobs whose document, state or runs changed. */
  jobs: string[] | "many";
  runs: string[] | "many";
  /** The status, settings, queues, calendars, variables or secrets changed. */
  instance: boolean;
}

export const FollowLog = z.object({ runId: z.string().max(100), after: z.int().min(0) });
export type FollowLog = z.output<typeof FollowLog>;

export interface ServerEvents {
  changed(changes: Changes): void;
  /** The next page comes only after `received` is called, so a slow viewer costs the server nothing. */
  log(runId: string, page: LogPage, received: () => void): void;
  logRefused(runId: string, reason: string): void;
}

export interface ClientEvents {
  /** Asks for every line after line `after`, now and as it comes. Send it again after a reconnect. */
  followLog(request: FollowLog): void;
  unfollowLog(runId: string): void;
}
