import * as z from "zod";
import type { LogPage, LogStream } from "./log.ts";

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

export const FeedLevel = z.enum(["debug", "info", "warn", "error"]);
export type FeedLevel = z.output<typeof FeedLevel>;

/** A line of a run's log, how a run ended, or one of the server's own events. */
export interface FeedEntry {
  at: string;
  /** A run's stdout is info, its stderr is warn, and Belfry's notes in its log are debug. */
  level: FeedLevel;
  text: string;
  /** Without `stream` and `line`, the entry is the run's ending. */
  run?: { id: string; job: string; stream?: LogStream; line?: number };
}

export const FollowFeed = z.object({ level: FeedLevel.describe("The least level that is wanted.") });
export type FollowFeed = z.output<typeof FollowFeed>;

export interface ServerEvents {
  changed(changes: Changes): void;
  /** The next page comes only after `received` is called, so a slow viewer costs the server nothing. */
  log(runId: string, page: LogPage, received: () => void): void;
  logRefused(runId: string, reason: string): void;
  /** `isThinned`: more happened than the feed carries, so some of it is only in the runs' own logs. */
  feed(entries: FeedEntry[], isThinned: boolean): void;
}

export interface ClientEvents {
  /** Asks for every line after line `after`, now and as it comes. Send it again after a reconnect. */
  followLog(request: FollowLog): void;
  unfollowLog(runId: string): void;
  /** Asks for the server's latest events, and then for everything as it happens. */
  followFeed(request: FollowFeed): void;
  unfollowFeed(): void;
}
