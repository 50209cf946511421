import { DAY, MINUTE, SECOND } from "@belfry/model";
import { expect, test } from "vitest";
import { holdAfterRestore } from "../../engine/src/index.ts";
import { A_MOMENT, alertsOn, startAlertRig } from "./alert-rig.ts";

const [FAILING, RECOVERED] = ["job is failing", "job has recovered"];

async function rigWithOpsDown(status = 503, options = {}) {
  const rig = await startAlertRig(options);
  rig.statuses["/ops"] = status;
  await rig.save({ does: "hang" });
  return rig;
}

test("a message is retried ever less often and unchanged, through a crash, and its recovery waits behind it", async () => {
  const rig = await rigWithOpsDown();
  await rig.play("FS");
  await rig.pass(30 * SECOND);
  expect(rig.titles()).toEqual(Array(5).fill(FAILING));
  expect(await rig.alerts.deliveries()).toEqual({ pending: 2, failed: 0 });
  const [, { delivery }] = (await rig.alerts.list({ limit: 9 })).items;
  expect(delivery).toMatchObject({ state: "pending", attempts: 5, answer: "503 Service Unavailable" });

  rig.statuses = {};
  await rig.restart(MINUTE);
  expect(rig.titles().slice(5)).toEqual([FAILING, "1 node lost, 1 job recovered"]);
  const attempts = rig.target.calls.slice(0, 6).map(({ headers, body }) => `${headers["idempotency-key"]} ${body}`);
  expect([...new Set(attempts)]).toEqual([
    expect.stringContaining(`${delivery.messageId} {"id":"${delivery.messageId}"`),
  ]);
  expect(await rig.alerts.deliveries()).toEqual({ pending: 0, failed: 0 });
});

test("after a day it is given up, and a channel that never heard of the failure is told of no recovery", async () => {
  const rig = await rigWithOpsDown();
  await rig.play("FS");
  await rig.skip(DAY - MINUTE);
  expect(await rig.history()).toEqual(["failing pending", "recovered pending"]);
  await rig.skip(16 * MINUTE);
  expect(await rig.history()).toEqual(["failing failed", "recovered dropped"]);
  expect(await rig.alerts.deliveries()).toEqual({ pending: 0, failed: 1 });
  expect(rig.journal).toContainEqual(expect.stringContaining('Gave up on 1 alert for the channel "ops"'));
});

test("a message that the channel rejects soon makes way, and the next failure is news again", async () => {
  const rig = await rigWithOpsDown(413);
  await rig.play("F");
  await rig.pass(10 * SECOND);
  rig.statuses = {};
  await rig.play("F");
  expect(await rig.history()).toEqual(["failing failed", "failing sent"]);
});

test("a channel that never answers holds up no other, and gets its alerts once it is mended", async () => {
  const rig = await startAlertRig({ notify: [{ channel: "dev" }, { channel: "ops" }] });
  await rig.apply({ channels: [rig.hook("dev", "silent")], jobs: [{ does: "hang" }] });
  await rig.play("FS");
  expect(rig.titles()).toEqual([FAILING, RECOVERED]);
  await rig.pass(18 * SECOND);
  expect(rig.journal).toContainEqual(expect.stringContaining("No answer came within 20s."));
  await rig.apply({ channels: [rig.hook("dev")] });
  await rig.alerts.retryNow("dev");
  await rig.pass(10);
  expect(rig.titles("dev")).toEqual([FAILING, RECOVERED]);
});

test("many failures at once are one message of bounded size", async () => {
  const rig = await startAlertRig();
  const jobs = Array.from({ length: 600 }, (_, index) => ({
    name: `job${index}`,
    does: "fail",
    schedules: [{ cron: "1 * * * *" }],
  }));
  await rig.apply({ jobs, settings: { maxCommands: 1000 } });
  await rig.skip(MINUTE);
  await rig.pass(A_MOMENT);
  expect(rig.messages()).toMatchObject([{ title: "600 jobs failing", total: 600, counts: { failing: 600 } }]);
  expect(rig.messages()[0].alerts).toHaveLength(50);
});

test("two that both take themselves for the primary send everything once", async () => {
  const rig = await startAlertRig();
  // On SQLite there is never a second one.
  if (rig.store.sharing) alertsOn(rig);
  await rig.save({ does: "hang" });
  await rig.play("FSF");
  expect(rig.titles()).toEqual([FAILING, RECOVERED, FAILING]);
  expect(await rig.history()).toHaveLength(3);
});

test("what a backup had yet to send is not sent after a restore", async () => {
  const rig = await rigWithOpsDown();
  await rig.save({ does: "hang", schedules: [{ cron: "30 * * * *" }] });
  await rig.play("FS");
  await rig.play("F", "job", 0);
  await rig.alerts.stop();
  await rig.engine.stop();
  rig.clock.jump(DAY);
  await holdAfterRestore({ store: rig.store, clock: rig.clock });
  rig.target.calls.length = 0;
  await rig.restart();
  expect(rig.titles()).toEqual([]);
  expect(await rig.history()).toEqual(["failing dropped", "recovered dropped"]);
});

test("what waits for a channel goes with it", async () => {
  const rig = await rigWithOpsDown();
  await rig.play("FS");
  await rig.engine.settings.change({ notify: [] });
  await rig.engine.channels.remove("ops");
  await rig.pass(A_MOMENT);
  expect(await rig.history()).toEqual(["failing dropped", "recovered dropped"]);
});
