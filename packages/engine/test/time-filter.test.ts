import { HOUR, SECOND } from "@belfry/model";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

test("a time filter finds a stretch that began before a long row of older runs and still grows", async () => {
  const rig = await startRig();
  await rig.save({ name: "resting", schedules: [{ cron: "*/30 * * * *" }] });
  await rig.engine.jobs.setPaused("resting", true);
  await rig.jump(HOUR / 2);
  await rig.save({ matrix: { n: Array.from({ length: 1000 }, (_, n) => n) } });
  await rig.run();
  while ((await rig.engine.runs.list({ status: "queued", limit: 1 })).items.length > 0) await rig.pass(SECOND);
  await rig.jump(HOUR / 2);
  await rig.jump(HOUR / 2);
  const from = "2027-03-01T13:20:00Z";
  // The walk through the history gives up at once.
  expect((await rig.store.history.windowBefore(Number.MAX_SAFE_INTEGER, 1)).latest).toBeLessThan(Date.parse(from));
  const { items } = await rig.engine.runs.list({ from, limit: 10 });
  expect(items).toMatchObject([{ job: "resting", status: "skipped", count: 3 }]);
});
