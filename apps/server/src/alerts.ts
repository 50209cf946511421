import { createSender } from "@belfry/actions";
import { type Alerting, type AlertParts, createAlerting } from "@belfry/alerts";

/** Webhooks leave through the same proxies as jobs' calls. */
export function openAlerts(parts: Omit<AlertParts, "post">): Alerting {
  return createAlerting({ ...parts, post: createSender(process.env) });
}
