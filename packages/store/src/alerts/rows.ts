import type { AlertKind } from "@belfry/model";
import type { Flag } from "../rows.ts";

/** Where an alert goes. The alerts of one route are sent in their order. */
export interface Route {
  route: string;
  channel: string;
  /** A rule's own, as JSON. */
  recipients: string | null;
}

export interface AlertRow extends Route {
  seq: number;
  /** When it happened, which after a crash is long before it is raised. */
  at: number;
  raisedAt: number;
  kind: AlertKind;
  jobId: number | null;
  /** The name of the job, or else of the node. */
  subject: string;
  runId: string | null;
  reason: string;
  /** Once it is packed, its message tells how it fares. */
  state: "waiting" | "packed" | "snoozed" | "dropped";
  messageSeq: number | null;
  /** It tells of a trouble whose end the route has yet to hear of. */
  isOpen: Flag;
  /** For a recovery: the alert that told of the trouble. */
  closes: number | null;
  /** A route gets one alert with this key, however often it is raised. */
  once: string | null;
}

/** Alerts that go out together. A route has at most one that is pending. */
export interface MessageRow extends Route {
  seq: number;
  id: string;
  firstAlert: number;
  lastAlert: number;
  count: number;
  state: "pending" | "sent" | "failed" | "dropped";
  attempts: number;
  nextAt: number;
  giveUpAt: number;
  endedAt: number | null;
  answer: string | null;
  /** As JSON, while it is pending. */
  body: string | null;
}

/** A job's failed firings in a row. */
export interface StreakRow {
  jobId: number;
  failures: number;
  failedRun: number | null;
  /** A success since then, which ends the streak once the rest of its firing has ended well too. */
  goodRun: number | null;
  goodFiring: number | null;
  /** A snooze has ended. */
  remind: Flag;
}

/** The watch over a job that must succeed every so often. */
export interface VigilRow {
  jobId: number;
  /** The last success that it has seen, or its own beginning. */
  since: number;
  dueAt: number;
  isOverdue: Flag;
  /** Those that `dueAt` was worked out from, as JSON. */
  rules: string;
}

export interface SnoozeRow {
  /** 0 for everything. */
  jobId: number;
  until: number;
  by: string;
}

export interface AlertSchema {
  alerts: AlertRow;
  messages: MessageRow;
  streaks: StreakRow;
  vigils: VigilRow;
  snoozes: SnoozeRow;
}
