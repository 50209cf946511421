import { HOUR, MINUTE } from "@belfry/model";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

const vitalsOf = (rig, choice = {}) => rig.engine.vitals.jobs({ tags: [], limit: 100, ...choice });

test("a job's last success outlives its run, and a dry run is none", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: [{ does: "hang" }, { name: "never" }], settings: { keepRunsFor: "1m" } });
  await rig.run();
  await rig.pass(5000);
  await rig.finish(rig.calls[0]);
  const succeededAt = rig.clock.now();
  await rig.pass(5000);
  await rig.run("job", { dryRun: true });
  for (const call of rig.open()) await rig.finish(call);
  await rig.run();
  await rig.finish(rig.open()[0], { succeeded: false, reason: "It broke." });
  const expected = [
    { name: "job", failing: 1, paused: 0, succeededAt },
    { name: "never", failing: 0, paused: 0, succeededAt: null },
  ];
  expect((await vitalsOf(rig)).jobs).toEqual(expected);

  await rig.jump(HOUR);
  await rig.pass(MINUTE);
  expect(await rig.story()).toEqual(["manual failed"]);
  expect((await vitalsOf(rig)).jobs).toEqual(expected);
  await rig.stop();
});

test("past the limit, failing jobs come first, then those that notify, and the rest is counted", async () => {
  const rig = await startRig();
  await rig.apply({
    channels: [{ name: "chat", type: "slack", url: "{{ secrets.CHAT }}" }],
    jobs: [
      { name: "old" },
      { name: "off", enabled: false, tags: ["night"] },
      { name: "tagged", tags: ["night"] },
      { name: "other", tags: ["nightly", "day"], notify: [] },
      { name: "watched", notify: [{ channel: "chat" }] },
      { name: "broken", does: "fail" },
      { name: "worse", does: "fail" },
    ],
  });
  await rig.run("broken");
  await rig.run("worse");
  const chosen = async (choice) => {
    const { jobs, omitted } = await vitalsOf(rig, choice);
    return [jobs.map((job) => job.name).join(" "), omitted.failing, omitted.other];
  };
  expect(await chosen({ limit: 0 })).toEqual(["", 2, 4]);
  expect(await chosen({ limit: 1 })).toEqual(["broken", 1, 4]);
  expect(await chosen({ limit: 3 })).toEqual(["watched broken worse", 0, 3]);
  expect(await chosen({ limit: 4 })).toEqual(["old watched broken worse", 0, 2]);
  expect(await chosen({ limit: 1, tags: ["night"] })).toEqual(["tagged", 0, 0]);
  expect(await chosen({ tags: ["night", "day"] })).toEqual(["tagged other", 0, 0]);
  await rig.stop();
});

test("a queue's runs are counted by status", async () => {
  const rig = await startRig();
  const jobs = ["a", "b", "c"].map((name) => ({ name, does: "hang", queue: "narrow" }));
  await rig.apply({ jobs, queues: [{ name: "narrow", concurrency: 1 }] });
  for (const { name } of jobs) await rig.run(name);
  expect(await rig.engine.vitals.queues()).toEqual([
    { name: "default", paused: false, queued: 0, running: 0, waiting: 0 },
    { name: "narrow", paused: false, queued: 2, running: 1, waiting: 0 },
  ]);
  await rig.crash();
});
