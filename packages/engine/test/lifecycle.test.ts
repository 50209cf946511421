import { HOUR, MINUTE, Refusal, SECOND } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

describe("after a crash", () => {
  test("what was in flight is interrupted and not retried; what had not started runs", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", overlap: "queue", retry: { attempts: 3 } });
    const first = await rig.run();
    await rig.run();
    rig.calls[0].context.leaveTrace("group 12");
    await rig.pass();
    await rig.crash();
    await rig.boot("2027-03-01T12:00:05Z");
    expect(await rig.story()).toEqual(["manual interrupted", "manual running"]);
    expect(rig.reclaimed).toEqual([{ runId: first.id, trace: "group 12" }]);
    expect((await rig.get(first)).reason).toMatch(/outcome is unknown\. Its process was ended\.$/);
  });

  test("rerun gives the same run another attempt, which retry does not count", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", onCrash: "rerun", retry: { attempts: 2, delay: "0s" } });
    const run = await rig.run();
    await rig.crash();
    await rig.boot("2027-03-01T12:00:05Z");
    await rig.finish(rig.calls[1], { succeeded: false });
    await rig.finish(rig.calls[2], { succeeded: false });
    expect((await rig.get(run)).attemptHistory.map((it) => it.status)).toEqual(["interrupted", "failed", "failed"]);
    expect(rig.calls.map((call) => call.id)).toEqual([run.id, run.id, run.id]);
  });

  test("a dead run does not make the slot after it look busy", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", schedules: minutely });
    await rig.pass(MINUTE);
    await rig.crash();
    await rig.boot("2027-03-01T12:02:10Z");
    expect(await rig.story()).toEqual(["12:01:00 interrupted", "12:02:00 running"]);
  });

  test("a dry-run server leaves the real server's processes alone", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang" });
    await rig.run();
    await rig.crash();
    await rig.boot("2027-03-01T12:00:05Z", { dryRun: true });
    const run = await rig.run();
    expect(rig.reclaimed).toEqual([]);
    expect(rig.calls[1].context.dryRun).toBe(true);
    expect((await rig.get(run)).dryRun).toBe(true);
  });
});

describe("stopping", () => {
  const stopWhileRunning = async (job = {}) => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { does: "deaf", ...job },
        { name: "tick", schedules: minutely },
      ],
    });
    await rig.run();
    rig.stopped = rig.engine.stop();
    await rig.pass();
    return rig;
  };

  test("starts nothing more and waits for what runs", async () => {
    const rig = await stopWhileRunning();
    await rig.pass(2 * MINUTE);
    expect(rig.engine.running()).toEqual([{ id: rig.calls[0].id, job: "job" }]);
    await expect(rig.run("tick")).rejects.toThrow("Belfry is stopping");
    await rig.finish(rig.calls[0]);
    await rig.stopped;
    expect(rig.calls).toHaveLength(1);
    expect(await rig.story()).toEqual(["manual succeeded"]);
  });

  test("a second signal ends attempts as interrupted", async () => {
    const rig = await stopWhileRunning({ retry: { attempts: 3 } });
    rig.engine.interrupt();
    await rig.stopped;
    expect(await rig.story()).toEqual(["manual interrupted"]);
  });

  test("so does the end of the grace, politely", async () => {
    const rig = await stopWhileRunning();
    await rig.pass(HOUR);
    expect(rig.calls[0].stops).toEqual(["term"]);
    await rig.finish(rig.calls[0]);
    await rig.stopped;
    expect((await rig.runs())[0]).toMatchObject({
      status: "interrupted",
      reason: expect.stringContaining("shutdownGrace"),
    });
  });

  test("an interrupted attempt of a rerun job is made again after the restart", async () => {
    const rig = await stopWhileRunning({ onCrash: "rerun" });
    rig.engine.interrupt();
    await rig.stop();
    await rig.boot("2027-03-01T12:00:30Z");
    expect(await rig.runs()).toMatchObject([{ status: "running", attempts: 2 }]);
  });
});

test("while the store cannot be written nothing starts, an alarm stands, and nothing is lost", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: [{ schedules: minutely }, { name: "long", does: "hang" }] });
  await rig.run("long");
  const { transact } = rig.store;
  // The work is done and then rolled back, as when the commit finds the disk full.
  rig.store.transact = (work) =>
    transact(async (tables) => {
      await work(tables);
      throw new Refusal("unavailable", "The disk is full.");
    });
  rig.calls[0].context.log.write("stdout", "last words\n");
  await rig.finish(rig.calls[0]);
  await rig.pass(130 * SECOND);
  expect(rig.engine.status().alarm).toBe("No run can start. The disk is full.");
  expect(rig.journal.filter((line) => line.startsWith("No run can start"))).toHaveLength(1);
  expect(rig.calls).toHaveLength(1);

  rig.store.transact = transact;
  await rig.pass(SECOND);
  expect(rig.engine.status().alarm).toBeNull();
  expect(await rig.story()).toEqual(["12:01:00 missed", "12:02:00 succeeded"]);
  expect(await rig.story("long")).toEqual(["manual succeeded"]);
  expect((await rig.engine.runs.readLog(rig.calls[0].id, 0)).blocks).toMatchObject([{ text: "last words" }]);
});

test("a commit that went through although it reported a failure loses and doubles nothing", async () => {
  const rig = await startRig();
  await rig.save({ does: "hang", schedules: minutely, retry: { attempts: 2, delay: "0s" } });
  const { transact } = rig.store;
  const failAfterNextCommit = () => {
    rig.store.transact = async (...args) => {
      rig.store.transact = transact;
      await transact(...args);
      throw new Refusal("unavailable", "The connection broke.");
    };
  };
  await rig.pass(MINUTE - 1);
  failAfterNextCommit();
  await rig.pass(2 * SECOND);
  failAfterNextCommit();
  rig.calls[0].fail();
  await rig.pass(2 * SECOND);
  await rig.finish(rig.calls[1]);
  expect(rig.calls.map((call) => call.attempt)).toEqual([1, 2]);
  expect((await rig.runs())[0].attemptHistory.map((attempt) => attempt.status)).toEqual(["failed", "succeeded"]);
});
