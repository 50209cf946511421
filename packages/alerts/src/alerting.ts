import { type AlertQuery, type PageQuery, type Snooze, type SnoozeRequest, toInstant } from "@belfry/model";
import { testChannel } from "./channel-test.ts";
import { countDeliveries, listAlerts } from "./history.ts";
import type { AlertParts } from "./parts.ts";
import { Rounds } from "./rounds.ts";
import { endOf, listSnoozes, setSnooze } from "./snoozing.ts";
import { inTurn } from "./turn.ts";

export type Alerting = ReturnType<typeof createAlerting>;

/** `actor` is who acts, as the audit names them. A `job` of null stands for everything. */
export function createAlerting(parts: AlertParts) {
  const { engine, store, clock } = parts;
  let rounds: Rounds | undefined;
  let ownUrl = "";

  /** For a channel that may have been mended: what waits for its next attempt need wait no longer. */
  async function retryNow(channel: string): Promise<void> {
    await inTurn(store, ({ messages }) => messages.hurry(channel, clock.now()));
    rounds?.wake(0);
  }

  return {
    /** `url` stands in for the setting publicUrl while that is empty. */
    start(url: string): void {
      ownUrl = url;
      if (!engine.status().dryRun) rounds = new Rounds(parts, url);
    },
    stop: async () => rounds?.stop(),
    list: (query: AlertQuery) => listAlerts(parts, query),
    deliveries: () => countDeliveries(parts),
    retryNow,

    async test(actor: string, channel: string) {
      const result = await testChannel(parts, actor, channel, ownUrl);
      if (result.delivered) await retryNow(channel);
      return result;
    },

    snoozes: (query: PageQuery) => listSnoozes(parts, query),

    async snooze(actor: string, job: string | null, request: SnoozeRequest): Promise<Snooze> {
      const until = endOf(request, clock.now());
      await setSnooze(parts, actor, job, until);
      rounds?.wake(0);
      return { job, until: toInstant(until), by: actor };
    },

    async endSnooze(actor: string, job: string | null): Promise<void> {
      await setSnooze(parts, actor, job);
      rounds?.wake(0);
    },
  };
}
