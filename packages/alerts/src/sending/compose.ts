import { randomUUID } from "node:crypto";
import { type AlertMessage, DAY, toInstant } from "@belfry/model";
import type { AlertRow, MessageRow } from "@belfry/store";
import type { AlertParts, Scheduler } from "../parts.ts";
import { oneLine } from "../plain-text.ts";
import { carriesOutput } from "../routes.ts";
import { logLinesOf } from "./log-lines.ts";
import { titleOf } from "./wording.ts";

/** Of a message's alerts: how many it stands for, lists, and shows a log for. */
const MOST = { counted: 5000, listed: 50, withLog: 5 };
/** Each run's output is a message of its own, as with cron, unless more than this wait. */
const MOST_SINGLE_OUTPUTS = 100;
const RETRIED_FOR_MS = DAY;

export function happeningOf({ kind, at, jobId, subject, runId, reason }: AlertRow) {
  const [job, node] = jobId === null ? [null, subject] : [subject, null];
  return { kind, at: toInstant(at), job, node, runId, reason };
}

export function homeUrl(engine: Scheduler, ownUrl: string): string {
  return (engine.settings.get().publicUrl ?? ownUrl).replace(/\/+$/, "");
}

export function newMessage(engine: Scheduler, content: Omit<AlertMessage, "id" | "instance" | "title">): AlertMessage {
  return {
    id: randomUUID(),
    instance: oneLine(engine.settings.get().instanceName),
    title: titleOf(content),
    ...content,
  };
}

function pathOf({ runId, jobId, subject }: AlertRow): string {
  if (runId !== null) return `/runs/${runId}`;
  // In the dashboard, /jobs/new is the editor.
  return jobId === null ? "/nodes" : `/jobs/${subject.replace(/^new$/i, "~$&")}`;
}

/** Makes a message of the oldest alerts that wait on a route. It is stored as it is, so every attempt is the same. */
export async function compose(parts: AlertParts, route: string, ownUrl: string) {
  const { store, engine, clock } = parts;
  const waiting = await store.alerts.waiting(route, MOST.counted);
  const taken = carriesOutput(route) && waiting.length <= MOST_SINGLE_OUTPUTS ? waiting.slice(0, 1) : waiting;
  const listed = await store.alerts.withNumbers(taken.slice(0, MOST.listed).map(({ seq }) => seq));
  const [first, last] = [listed[0], taken.at(-1)];
  if (!first || !last) return undefined;

  const home = homeUrl(engine, ownUrl);
  const total = taken.length;
  const counts: AlertMessage["counts"] = {};
  for (const { kind } of taken) counts[kind] = (counts[kind] ?? 0) + 1;
  const alerts: AlertMessage["alerts"] = [];
  let logs = 0;
  for (const alert of listed) {
    const log = logs < MOST.withLog ? await logLinesOf(engine, alert, total === 1) : [];
    if (log.length > 0) logs++;
    alerts.push({ ...happeningOf(alert), log, url: home + pathOf(alert) });
  }
  const message = newMessage(engine, { url: home + (total === 1 ? pathOf(first) : "/"), total, counts, alerts });
  return {
    id: message.id,
    route,
    channel: first.channel,
    recipients: first.recipients,
    firstAlert: first.seq,
    lastAlert: last.seq,
    count: total,
    state: "pending",
    attempts: 0,
    nextAt: clock.now(),
    giveUpAt: last.raisedAt + RETRIED_FOR_MS,
    endedAt: null,
    answer: null,
    body: JSON.stringify(message),
  } satisfies Omit<MessageRow, "seq">;
}
