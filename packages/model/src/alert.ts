import * as z from "zod";
import { paging } from "./api.ts";
import { Instant, InstantInput, Name, PositiveDuration } from "./fields.ts";
import { closedObject } from "./validation.ts";

export const AlertKind = z.enum([
  "failing",
  "noSuccess",
  "nodeLost",
  "missed",
  "tooLong",
  "recovered",
  "output",
  "test",
]);
export type AlertKind = z.output<typeof AlertKind>;

const happening = {
  kind: AlertKind,
  at: Instant,
  job: z.string().nullable(),
  node: z.string().nullable().describe("The node that was lost."),
  runId: z.string().nullable(),
  reason: z.string(),
};

export const Delivery = z.object({
  state: z
    .enum(["pending", "sent", "failed", "snoozed", "dropped"])
    .describe("failed: Belfry gave up. dropped: it was no longer worth sending."),
  messageId: z.string().nullable().describe("Alerts that were grouped share it."),
  attempts: z.int(),
  answer: z.string().nullable().describe("What the channel last answered, or why it could not be reached."),
  nextAttemptAt: Instant.nullable(),
  sentAt: Instant.nullable(),
});
export type Delivery = z.output<typeof Delivery>;

/** One thing that one channel is told. */
export const Alert = z.object({
  id: z.int(),
  ...happening,
  channel: z.string(),
  to: z.array(z.string()).nullable().describe("The rule's own recipients."),
  delivery: Delivery,
});
export type Alert = z.output<typeof Alert>;

export const AlertQuery = closedObject({ ...paging, job: Name.optional() });
export type AlertQuery = z.output<typeof AlertQuery>;

/** What a webhook is sent, and what a mail or a chat message is made from. */
export const AlertMessage = z.object({
  id: z.string().describe("The same in every attempt to send it."),
  instance: z.string(),
  title: z.string(),
  url: z.string(),
  total: z.int().describe("How many alerts it stands for. `alerts` may hold only the first."),
  counts: z.partialRecord(AlertKind, z.int()),
  alerts: z.array(z.object({ ...happening, log: z.array(z.string()), url: z.string() })),
});
export type AlertMessage = z.output<typeof AlertMessage>;

export const ChannelTest = z.object({
  delivered: z.boolean(),
  answer: z.string().describe("What the channel answered, or why it could not be reached."),
});
export type ChannelTest = z.output<typeof ChannelTest>;

export const Snooze = z.object({
  job: z.string().nullable().describe("null: everything."),
  until: Instant,
  by: z.string(),
});
export type Snooze = z.output<typeof Snooze>;

export const SnoozeRequest = closedObject({ until: InstantInput.optional(), for: PositiveDuration.optional() }).refine(
  (request) => (request.until === undefined) !== (request.for === undefined),
  { error: 'Give either "until", as 2027-03-01T09:00:00Z, or "for", as 2h.' },
);
export type SnoozeRequest = z.output<typeof SnoozeRequest>;
