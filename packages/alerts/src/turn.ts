import type { Store, Tables } from "@belfry/store";

/**
 * A change to alerts, with no other beside it on any node. Only what is about to be sent waits for the disk: if a
 * power cut undoes anything else, it is done again.
 */
export function inTurn<T>(store: Store, work: (tables: Tables) => Promise<T>, { durable = false } = {}): Promise<T> {
  return store.transact(
    async (tables) => {
      await tables.alerts.takeTurn();
      return work(tables);
    },
    { durable },
  );
}
