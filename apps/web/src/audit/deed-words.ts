import type { AuditAction, AuditEntry, AuditKind } from "@belfry/model";

export const KINDS: Record<AuditKind, string> = {
  job: "Jobs",
  run: "Runs",
  queue: "Queues",
  calendar: "Calendars",
  variable: "Variables",
  secret: "Secrets",
  setting: "Settings",
  channel: "Channels",
  node: "Nodes",
  instance: "The instance",
  user: "Users and sign-ins",
  token: "Tokens",
};

const VERBS: Record<AuditAction, string> = {
  created: "Created",
  updated: "Changed",
  deleted: "Deleted",
  renamed: "Renamed",
  paused: "Paused",
  resumed: "Resumed",
  drained: "Drained",
  started: "Started",
  cancelled: "Cancelled",
  approved: "Approved",
  rejected: "Rejected",
  snoozed: "Snoozed",
  tested: "Tested",
  signedIn: "Signed in",
  linkMade: "Made a sign-in link",
};

const fieldsOf = (value: AuditEntry["after"]) =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

/** "Changed the job", and the name that follows those words, if any does. */
export function deedWords({ kind, action, name, after }: AuditEntry): [words: string, name?: string] {
  const verb = VERBS[action];
  if (action === "signedIn" || action === "linkMade") return [verb];
  if (action === "snoozed") {
    const words = fieldsOf(after).some(([, until]) => until) ? "Snoozed" : "Ended the snooze of";
    return kind === "job" ? [`${words} the alerts of`, name] : [`${words} all alerts`];
  }
  if (kind === "instance") return [`${verb} everything`];
  return [kind === "run" ? `${verb} a run of` : `${verb} the ${kind}`, name];
}

const isPlain = (value: unknown) => typeof value !== "object" || value === null;

/** What else fits on the entry's line. */
export function deedNote({ kind, action, diff, after }: AuditEntry): string {
  if (action === "renamed") return `to ${after}`;
  if (action !== "updated") {
    if (kind === "job" && action === "created") return "";
    const told = fieldsOf(after).filter(([key, value]) => value && isPlain(value) && key !== "name");
    return told.map(([key, value]) => `${key}: ${value}`).join(", ");
  }
  const [only] = diff;
  if (diff.length === 1 && only && isPlain(only.before) && isPlain(only.after)) {
    return `${only.path && `${only.path}: `}${only.before ?? "none"} → ${only.after ?? "none"}`;
  }
  // A bare place in a list, such as [0], tells nothing.
  return diff.flatMap(({ path }) => (/^(\[\d+\])?$/.test(path) ? [] : path)).join(", ");
}
