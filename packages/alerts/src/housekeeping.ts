import { DAY, HOUR } from "@belfry/model";
import { type AlertParts, type Chore, NEVER } from "./parts.ts";
import { inTurn } from "./turn.ts";

const KEEP_MS = 30 * DAY;
const PRUNED_AT_ONCE = 1000;

export function endSnoozes({ store, clock }: AlertParts): Chore {
  return async () => {
    const end = (await store.snoozes.firstEnd()) ?? NEVER;
    if (end > clock.now()) return end;
    await inTurn(store, (tables) => tables.snoozes.end(clock.now()));
    return 0;
  };
}

/** It sets no time of its own: there is a round at least every hour. */
export function pruneOld({ store, clock }: AlertParts): Chore {
  let restUntil = 0;
  return async () => {
    if (clock.elapsed() < restUntil) return NEVER;
    const before = clock.now() - KEEP_MS;
    const removed = await inTurn(
      store,
      async ({ alerts, messages }) =>
        (await alerts.removeOld(before, PRUNED_AT_ONCE)) || (await messages.removeOld(before, PRUNED_AT_ONCE)),
    );
    if (removed > 0) return 0;
    restUntil = clock.elapsed() + HOUR;
    return NEVER;
  };
}
