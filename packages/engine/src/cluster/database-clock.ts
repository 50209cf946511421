import { type Clock, SECOND } from "@belfry/model";
import type { Store } from "@belfry/store";

const COMPARE_EVERY_MS = 5 * SECOND;
const FIRST_SAMPLES = 3;

/** Tells the time as the database does, so that a node whose own clock is wrong fires nothing early or late. */
export async function followDatabaseClock(store: Store, local: Clock): Promise<Clock & { stop(): void }> {
  let offset = Number.NaN;
  let cancelTimer = () => {};
  let isStopped = false;

  async function compare(): Promise<void> {
    const asked = local.elapsed();
    const databaseNow = await store.nodes.clock();
    // The database read its clock at some moment of the round trip. The offset moves only as far as it must to fit.
    const least = databaseNow - local.elapsed();
    const most = databaseNow - asked + 1;
    offset = Number.isNaN(offset) ? least : Math.min(Math.max(offset, least), most);
  }

  function compareLater(): void {
    if (isStopped) return;
    // While the database is away, time goes on by the last offset.
    cancelTimer = local.after(COMPARE_EVERY_MS, () => void compare().then(compareLater, compareLater));
  }

  for (let sample = 0; sample < FIRST_SAMPLES; sample++) await compare();
  compareLater();
  return {
    now: () => Math.floor(local.elapsed() + offset),
    elapsed: () => local.elapsed(),
    after: (...timer) => local.after(...timer),
    stop() {
      isStopped = true;
      cancelTimer();
    },
  };
}
