import { type HeartbeatAction, type PreparedAction, parseDuration } from "@belfry/model";
import { waitingOnly } from "../waiting-only.ts";

/** Does nothing but expect a ping from a job that runs elsewhere. */
export function prepareHeartbeat({ grace }: HeartbeatAction): PreparedAction {
  return waitingOnly({ kind: "ping", limitMs: parseDuration(grace) }, [], () => undefined);
}
