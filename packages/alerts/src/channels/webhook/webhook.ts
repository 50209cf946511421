import type { AlertMessage, Channel } from "@belfry/model";
import type { JsonPost } from "../post-json.ts";

export function webhookPost(channel: Extract<Channel, { type: "webhook" }>, message: AlertMessage): JsonPost {
  const { url, authHeader = "authorization", authValue } = channel;
  const headers = { "idempotency-key": message.id, ...(authValue && { [authHeader.toLowerCase()]: authValue }) };
  return { url, headers, payload: message };
}
