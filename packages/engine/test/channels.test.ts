import { HOUR, MINUTE } from "@belfry/model";
import { expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

const url = "http://127.0.0.1:9/hooks/a-long-private-path";
const ops = { name: "ops", type: "webhook", url };
const events = async (rig) => (await rig.store.events.after(0, 100)).map(({ kind, count }) => `${kind} x${count}`);

test("a channel's credentials become secrets, show nowhere, and go with it", async () => {
  const rig = await startRig();
  const { channels, secrets, audit } = rig.engine;
  await rig.apply({ channels: [ops], jobs: [{ notify: [{ channel: "ops" }] }] });
  const exported = await rig.engine.export({ values: true });
  expect(exported).toMatchObject({
    channels: [{ url: "{{ secrets.CHANNEL_ops_URL }}" }],
    secrets: ["CHANNEL_ops_URL"],
  });
  expect(JSON.stringify([exported, channels.list(), await audit.list({ limit: 9 })])).not.toContain("private");
  expect((await rig.apply(exported)).others).toEqual([]);
  expect(channels.open("ops")).toEqual(ops);

  await expect(channels.remove("ops")).rejects.toThrow('used by "job"');
  await rig.save();
  await channels.remove("ops");
  expect([channels.list(), secrets.list()]).toEqual([[], []]);
});

test("a rule must name a channel that exists and can do what it asks", async () => {
  const rig = await startRig();
  await rig.apply({ channels: [ops] });
  await expect(rig.save({ notify: [{ channel: "opps" }] })).rejects.toThrow(/notify\[0\].channel.*Did you mean "ops"/);
  await expect(rig.save({ notify: [{ channel: "ops", to: ["a@example.com"] }] })).rejects.toThrow("sends no mail");
  await expect(rig.apply({ settings: { notify: [{ channel: "x" }] } })).rejects.toThrow("settings.notify[0].channel");
});

test("events are stored with what they tell of, and only while there is a channel", async () => {
  const rig = await startRig();
  await rig.save({ does: "fail", schedules: minutely, missed: "skip" });
  await rig.pass(MINUTE);
  expect(await events(rig)).toEqual([]);

  await rig.apply({ channels: [ops] });
  await rig.pass(MINUTE);
  const notify = [{ channel: "ops", on: ["output"], longerThan: "10s" }];
  await rig.save({ does: "hang", schedules: [{ cron: "10 * * * *" }], missed: "skip", notify });
  for (const [output, tookMs] of [
    ["", 0],
    ["a line", 11_000],
  ]) {
    await rig.run();
    rig.open()[0].context.log.write("stdout", output);
    await rig.pass(tookMs);
    await rig.finish(rig.open()[0]);
  }
  await rig.crash();
  await rig.boot(new Date(rig.clock.now() + 3 * HOUR).toISOString());
  expect(await events(rig)).toEqual([
    "failed x1",
    "succeeded x1",
    "printed x1",
    "overran x1",
    "nodeLost x1",
    "missed x3",
  ]);
});
