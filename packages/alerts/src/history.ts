import {
  type Alert,
  type AlertQuery,
  type Delivery,
  numberBefore,
  type Page,
  splitPage,
  toInstant,
} from "@belfry/model";
import type { AlertRow, MessageRow } from "@belfry/store";
import type { AlertParts } from "./parts.ts";
import { happeningOf } from "./sending/compose.ts";

/** An alert that is still open outlives its message. */
const WITHOUT_MESSAGE = { waiting: "pending", packed: "sent", snoozed: "snoozed", dropped: "dropped" } as const;

function deliveryOf(alert: AlertRow, message: MessageRow | undefined): Delivery {
  return {
    state: message?.state ?? WITHOUT_MESSAGE[alert.state],
    messageId: message?.id ?? null,
    attempts: message?.attempts ?? 0,
    answer: message?.answer ?? null,
    nextAttemptAt: toInstant(message?.state === "pending" ? message.nextAt : null),
    sentAt: toInstant(message?.state === "sent" ? message.endedAt : null),
  };
}

/** Newest first. A deleted job's alerts can still be asked for. */
export async function listAlerts({ store, engine }: AlertParts, query: AlertQuery): Promise<Page<Alert>> {
  const [job] = query.job === undefined ? [] : await store.jobs.byNames([query.job]);
  // For its refusal, which names the nearest job.
  if (query.job !== undefined && !job) await engine.jobs.get(query.job);
  const found = await store.alerts.find(job?.id, numberBefore(query.cursor), query.limit + 1);
  const { rows, cursor } = splitPage(found, query.limit, (last) => `${last.seq}`);
  const messages = await store.messages.withNumbers(rows.flatMap(({ messageSeq }) => messageSeq ?? []));
  const bySeq = new Map<number | null, MessageRow>(messages.map((message) => [message.seq, message]));
  const items = rows.map((alert) => ({
    id: alert.seq,
    ...happeningOf(alert),
    channel: alert.channel,
    to: JSON.parse(alert.recipients ?? "null"),
    delivery: deliveryOf(alert, bySeq.get(alert.messageSeq)),
  }));
  return { items, cursor };
}

/** In alerts, not messages. Failed ones count for as long as they are kept. */
export async function countDeliveries({ store }: AlertParts): Promise<{ pending: number; failed: number }> {
  const pending = (await store.alerts.countWaiting()) + (await store.messages.countAlerts("pending"));
  return { pending, failed: await store.messages.countAlerts("failed") };
}
