import { once } from "node:events";
import { type AlertMessage, type Channel, formatDuration, messageOf, SECOND } from "@belfry/model";
import { createMasker } from "@belfry/template";
import type { AlertParts, Post } from "../parts.ts";
import { oneLine, shorten } from "../plain-text.ts";
import { credentialsOf } from "./credentials.ts";
import { postJson } from "./post-json.ts";
import type { Reply } from "./reply.ts";
import { slackPost } from "./slack/slack.ts";
import { sendMail } from "./smtp/smtp.ts";
import { webhookPost } from "./webhook/webhook.ts";

export const ANSWER_WITHIN_MS = 20 * SECOND;
const ANSWER_LENGTH = 300;

function handOver(post: Post, channel: Channel, message: AlertMessage, signal: AbortSignal): Promise<Reply> {
  switch (channel.type) {
    case "webhook":
      return postJson(post, webhookPost(channel, message), signal);
    case "slack":
      return postJson(post, slackPost(channel, message), signal);
    case "smtp":
      return sendMail(channel, message, signal);
  }
}

/** One attempt. It never rejects, ends in time, and its answer holds none of the channel's credentials. */
export async function send(
  { engine, clock, post }: AlertParts,
  name: string,
  message: AlertMessage,
  { to, stopped }: { to?: string[]; stopped?: AbortSignal } = {},
): Promise<Reply> {
  const limit = new AbortController();
  const giveUp = () => limit.abort();
  const cancel = clock.after(ANSWER_WITHIN_MS, giveUp);
  stopped?.addEventListener("abort", giveUp);
  const silence = once(limit.signal, "abort").then((): Reply => {
    const when = stopped?.aborted ? "before Belfry stopped" : `within ${formatDuration(ANSWER_WITHIN_MS)}`;
    return { verdict: "failed", answer: `No answer came ${when}.` };
  });
  try {
    const channel = engine.channels.open(name);
    const addressed = channel.type === "smtp" && to ? { ...channel, to } : channel;
    const { verdict, answer } = await Promise.race([silence, handOver(post, addressed, message, limit.signal)]);
    const masker = createMasker(credentialsOf(channel));
    return { verdict, answer: shorten(engine.mask(masker.mask(oneLine(masker.mask(answer)))), ANSWER_LENGTH) };
  } catch (error) {
    return { verdict: "failed", answer: engine.mask(messageOf(error)) };
  } finally {
    cancel();
    stopped?.removeEventListener("abort", giveUp);
  }
}
