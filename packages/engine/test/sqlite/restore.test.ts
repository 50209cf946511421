import { MINUTE } from "@belfry/model";
import { backUpSqlite } from "@belfry/store";
import { expect, test } from "vitest";
import { holdAfterRestore } from "../../src/index.ts";
import { TestClock } from "../../src/time/test-clock.ts";
import { minutely, startRig } from "../rig.ts";

test("a restore leaves Belfry paused, with nothing old to start and no run id used twice", async () => {
  const rig = await startRig();
  await rig.apply({
    jobs: [
      { schedules: minutely, missed: "all" },
      { name: "long", does: "hang", overlap: "queue", onCrash: "rerun" },
    ],
  });
  await rig.run("long");
  await rig.run("long");
  await backUpSqlite(rig.database.location, `${rig.database.location}.backup`);
  await rig.pass(3 * MINUTE);
  await rig.crash();

  rig.database.location = `${rig.database.location}.backup`;
  const clock = new TestClock("2027-03-01T12:05:10Z");
  const store = await rig.database.open();
  await holdAfterRestore({ store, clock });
  await store.close();
  await rig.boot("2027-03-01T12:05:20Z");
  expect(rig.engine.status().paused).toBe(true);
  await rig.engine.setPaused(false);
  await rig.pass(MINUTE);
  expect(await rig.story()).toEqual(["12:01:00-12:05:00 missed x5", "12:06:00 succeeded"]);
  expect(await rig.story("long")).toEqual(["manual interrupted", "manual interrupted"]);
  expect(new Set(rig.calls.map((call) => call.id)).size).toBe(5);
});
