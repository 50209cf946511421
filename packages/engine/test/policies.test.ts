import { HOUR, MINUTE, SECOND } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { minutely, startRig, timeOf } from "./rig.ts";

describe("overlap", () => {
  const busyForThreeSlots = async (job) => {
    const rig = await startRig();
    await rig.save({ schedules: minutely, does: "hang", ...job });
    await rig.pass(4 * MINUTE);
    return rig;
  };

  test("skip records the slots as one stretch, and Run now names the busy run", async () => {
    const rig = await busyForThreeSlots({});
    expect(await rig.story()).toEqual(["12:01:00 running", "12:02:00-12:04:00 skipped x3"]);
    expect((await rig.runs())[1].reason).toBe("The previous run was still running.");
    await expect(rig.run()).rejects.toMatchObject({ kind: "conflict", details: { busyRunId: rig.calls[0].id } });
  });

  test("queue keeps one slot waiting", async () => {
    const rig = await busyForThreeSlots({ overlap: "queue" });
    expect(await rig.story()).toEqual(["12:01:00 running", "12:02:00 queued", "12:03:00-12:04:00 skipped x2"]);
    expect((await rig.runs())[1].reason).toBe("It waits for an earlier run of this job to end.");
    await rig.finish(rig.calls[0]);
    expect(rig.open().map((call) => timeOf(call.slot))).toEqual(["12:02:00"]);
  });

  test("replace starts the new run only once the old one is gone", async () => {
    const rig = await busyForThreeSlots({ overlap: "replace", does: "deaf" });
    expect(await rig.story()).toEqual([
      "12:01:00 running",
      "12:02:00 cancelled",
      "12:03:00 cancelled",
      "12:04:00 queued",
    ]);
    await rig.finish(rig.calls[0]);
    expect((await rig.runs())[0]).toMatchObject({ status: "cancelled", reason: "A newer run replaced it." });
    expect(rig.open().map((call) => timeOf(call.slot))).toEqual(["12:04:00"]);
  });

  test("replace also replaces a run that sleeps before a retry", async () => {
    const rig = await startRig();
    await rig.save({ overlap: "replace", does: "fail", retry: { attempts: 2, delay: "1h" } });
    await rig.run();
    await rig.run();
    expect(await rig.runs()).toMatchObject([{ status: "cancelled" }, { status: "queued", attempts: 1 }]);
  });

  test("allow runs side by side", async () => {
    expect((await busyForThreeSlots({ overlap: "allow" })).open()).toHaveLength(4);
  });

  test("a run that waits for a retry counts as busy", async () => {
    const rig = await busyForThreeSlots({ does: "fail", retry: { attempts: 2, delay: "1h" } });
    expect(await rig.story()).toEqual(["12:01:00 queued", "12:02:00-12:04:00 skipped x3"]);
  });

  test("each matrix combination is judged by itself", async () => {
    const rig = await startRig();
    const matrix = { app: ["shop", "crm"], system: ["LIVE", "TEST"] };
    await rig.save({ schedules: minutely, does: "hang", matrix, params: { since: 1 } });
    await rig.pass(MINUTE);
    expect(rig.calls.map((call) => call.params)).toEqual([
      { since: 1, app: "shop", system: "LIVE" },
      { since: 1, app: "shop", system: "TEST" },
      { since: 1, app: "crm", system: "LIVE" },
      { since: 1, app: "crm", system: "TEST" },
    ]);
    for (const call of rig.calls.slice(1)) await rig.finish(call);
    await rig.pass(MINUTE);
    expect((await rig.story()).slice(4)).toEqual(["12:02:00 skipped", ...Array(3).fill("12:02:00 running")]);
  });

  test("a parameter picks matrix combinations, and one failed combination keeps the job failing", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", matrix: { app: ["shop", "crm"] } });
    expect((await rig.run()).runs).toHaveLength(2);
    await rig.finish(rig.calls[0], { succeeded: false });
    await rig.finish(rig.calls[1]);
    expect((await rig.job()).state).toBe("failing");
    expect((await rig.run("job", { params: { app: "shop" } })).runs).toHaveLength(1);
    await rig.finish(rig.calls[2]);
    expect((await rig.job()).state).toBe("manual");
    await expect(rig.run("job", { params: { app: "erp" } })).rejects.toThrow('params.app: "erp" is not in');
  });

  test("a dry run takes no part in overlap, retries or lastRun", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", retry: { attempts: 3 } });
    const real = await rig.run();
    const dry = await rig.run("job", { dryRun: true, debug: true });
    expect(rig.calls.map(({ context }) => [context.dryRun, context.debug])).toEqual([
      [false, false],
      [true, true],
    ]);
    await rig.finish(rig.calls[0]);
    await rig.finish(rig.calls[1], { succeeded: false });
    expect(await rig.get(dry)).toMatchObject({ dryRun: true, status: "failed" });
    expect(await rig.job()).toMatchObject({ state: "manual", lastRun: { id: real.id } });
  });
});

describe("retry", () => {
  const startTimes = (run) => run.attemptHistory.map((attempt) => timeOf(attempt.startedAt));

  test("the wait stands on a line of its own after a failure that ends in quoted text", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", retry: { attempts: 2 } });
    const run = await rig.run();
    await rig.finish(rig.calls[0], { succeeded: false, reason: "The target answered 500: oh no" });
    expect((await rig.get(run)).reason).toBe("The target answered 500: oh no\nIt waits to try again.");
  });

  test("backs off, survives a restart, and keeps the run's id", async () => {
    const rig = await startRig();
    await rig.save({ does: "fail", retry: { attempts: 4, delay: "10s", factor: 2 } });
    const run = await rig.run();
    await rig.pass(15 * SECOND);
    expect(await rig.get(run)).toMatchObject({
      status: "queued",
      reason: "It broke. It waits to try again.",
      nextAttemptAt: "2027-03-01T12:00:30.000Z",
    });
    await rig.crash();
    await rig.boot("2027-03-01T12:00:20Z");
    await rig.pass(10 * MINUTE);
    const ended = await rig.get(run);
    expect(ended).toMatchObject({ status: "failed", attempts: 4, reason: "It broke." });
    expect(startTimes(ended)).toEqual(["12:00:00", "12:00:10", "12:00:30", "12:01:10"]);
    expect(new Set(rig.calls.map((call) => call.id))).toEqual(new Set([run.id]));
  });

  test("honours Retry-After, and a success clears the reason", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", retry: { attempts: 3 } });
    const run = await rig.run();
    await rig.finish(rig.calls[0], { succeeded: false, retryAfterMs: 2 * MINUTE });
    await rig.pass(2 * MINUTE);
    await rig.finish(rig.calls[1]);
    expect(startTimes(await rig.get(run))).toEqual(["12:00:00", "12:02:00"]);
    expect(await rig.get(run)).toMatchObject({ status: "succeeded", reason: null });
  });

  test("the delay stops growing at maxDelay", async () => {
    const rig = await startRig();
    await rig.save({ does: "fail", retry: { attempts: 4, delay: "10s", factor: 10, maxDelay: "30s" } });
    const run = await rig.run();
    await rig.pass(2 * MINUTE);
    expect(startTimes(await rig.get(run))).toEqual(["12:00:00", "12:00:10", "12:00:40", "12:01:10"]);
  });

  test("a timeout ends each attempt, even one that then claims success", async () => {
    const rig = await startRig();
    await rig.save({ does: "deaf", timeout: "90s", retry: { attempts: 2, delay: "0s" } });
    const run = await rig.run();
    for (const attempt of [0, 1]) {
      await rig.pass(90 * SECOND);
      expect(rig.calls[attempt].stops).toEqual(["term"]);
      await rig.finish(rig.calls[attempt]);
    }
    expect(await rig.get(run)).toMatchObject({
      status: "timedOut",
      attempts: 2,
      reason: "It did not finish within 1m30s.",
    });
  });
});

describe("cancel and delete", () => {
  test("a cancelled run is not retried", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", retry: { attempts: 3 } });
    const run = await rig.run();
    await rig.engine.runs.cancel(run.id);
    await rig.pass(MINUTE);
    expect(await rig.get(run)).toMatchObject({ status: "cancelled", attempts: 1, reason: "It was cancelled by hand." });
    expect((await rig.job()).state).toBe("manual");
  });

  test("a finished run cannot be cancelled", async () => {
    const rig = await startRig();
    await rig.save();
    await expect(rig.engine.runs.cancel((await rig.run()).id)).rejects.toThrow("has already ended, as succeeded");
  });

  test("a cancel outlives a crash", async () => {
    const rig = await startRig();
    await rig.save({ does: "deaf", onCrash: "rerun" });
    await rig.engine.runs.cancel((await rig.run()).id);
    await rig.crash();
    await rig.boot("2027-03-01T12:00:05Z");
    expect(await rig.story()).toEqual(["manual interrupted"]);
  });

  test("deleting cancels what waits, lets what runs finish, and keeps the history", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", overlap: "queue", retry: { attempts: 3 } });
    await rig.run();
    await rig.run();
    await rig.engine.jobs.remove("job");
    expect(rig.calls[0].stops).toEqual([]);
    await rig.finish(rig.calls[0], { succeeded: false });
    expect(await rig.story()).toEqual(["manual failed", "manual cancelled"]);
  });
});

describe("the global pause", () => {
  test("skips slots, holds queued runs and retries, and survives a restart", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [{ schedules: minutely }, { name: "flaky", does: "fail", retry: { attempts: 2 } }, { name: "asked" }],
    });
    await rig.run("flaky");
    await rig.engine.setPaused(true);
    expect((await rig.run("asked")).reason).toBe("It waits because Belfry is paused.");
    await rig.pass(MINUTE);
    await rig.stop();
    await rig.boot("2027-03-01T12:02:10Z");
    expect(rig.calls).toHaveLength(1);

    await rig.engine.setPaused(false);
    await rig.pass();
    expect(rig.calls.map((call) => call.job)).toEqual(["flaky", "flaky", "asked"]);
    expect(await rig.story()).toEqual(["12:01:00-12:02:00 skipped x2"]);
  });
});

describe("backfill", () => {
  const backfill = async (rig, request) => {
    const started = await rig.engine.runs.backfill("job", request);
    await rig.pass(SECOND);
    return started;
  };
  const hourlyWithGap = async (job = {}) => {
    const rig = await startRig();
    await rig.save({ schedules: [{ cron: "0 * * * *" }], timezone: "Europe/Berlin", ...job });
    await rig.jump(4 * HOUR);
    return rig;
  };

  test("runs a range in order, leaving out what has succeeded", async () => {
    const rig = await hourlyWithGap();
    const started = await backfill(rig, { from: "2027-03-01T14:00", until: "2027-03-02T00:00" });
    expect(started).toMatchObject({ trigger: "backfill", slot: "2027-03-01T13:00:00.000Z" });
    expect(rig.calls.map((call) => timeOf(call.slot))).toEqual(["16:00:00", "13:00:00", "14:00:00", "15:00:00"]);
    await expect(backfill(rig, { from: "2027-03-01T14:00" })).rejects.toThrow('Set "repeat"');
    expect((await backfill(rig, { from: "2027-03-01T14:00", repeat: true })).runs).toHaveLength(1);
  });

  test("waits for a busy job instead of being skipped", async () => {
    const rig = await hourlyWithGap({ does: "hang" });
    await backfill(rig, { from: "2027-03-01T13:00Z", until: "2027-03-01T14:00Z" });
    expect((await rig.story()).slice(-3)).toEqual(["16:00:00 running", "13:00:00 queued", "14:00:00 queued"]);
  });

  test("runs an excepted slot only when nothing else was asked for", async () => {
    const rig = await startRig();
    await rig.apply({
      calendars: [{ name: "off", dates: ["2027-02-27"] }],
      jobs: [{ schedules: [{ cron: "0 9 * * *", except: ["off"] }] }],
    });
    await backfill(rig, { from: "2027-02-26T00:00", until: "2027-02-28T23:00" });
    await backfill(rig, { from: "2027-02-27T09:00" });
    expect(rig.calls.map((call) => call.slot.slice(8, 10))).toEqual(["26", "28", "27"]);
  });

  test.each([
    [
      { from: "2027-03-01T14:30" },
      "has no slot at 2027-03-01T13:30:00.000Z. The first after that is at 2027-03-01T14:00",
    ],
    [{ from: "2027-03-02T14:00" }, "still to come"],
    [{ from: "2027-03-01T14:00", until: "2027-02-01T14:00" }, "until: "],
    [{ from: "yesterday" }, "from: "],
    [{ from: "2020-01-01T00:00", until: "2027-01-01T00:00" }, "more than 10000 slots"],
  ])("refuses %j", async (request, message) => {
    await expect(backfill(await hourlyWithGap(), request)).rejects.toThrow(message);
  });
});
