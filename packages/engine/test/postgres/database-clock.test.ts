import { HOUR, SECOND } from "@belfry/model";
import { expect, onTestFinished, test } from "vitest";
import { emptyDatabase } from "../../../store/test/databases.ts";
import { followDatabaseClock, systemClock } from "../../src/index.ts";

test("a node whose clock is an hour off tells the database's time", async () => {
  const store = await (await emptyDatabase()).open();
  const clock = await followDatabaseClock(store, { ...systemClock, now: () => Date.now() + HOUR });
  onTestFinished(() => clock.stop());
  expect(Math.abs(clock.now() - (await store.nodes.clock()))).toBeLessThan(60 * SECOND);
});
