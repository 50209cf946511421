import { DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { minutely, startRig, timeOf } from "./rig.ts";

describe("slots", () => {
  test("each slot runs once, on time, with its intent stored first", async () => {
    const rig = await startRig();
    const job = await rig.save({ schedules: minutely, does: "hang" });
    expect(job).toMatchObject({ nextRunAt: "2027-03-01T12:01:00.000Z", timezone: "UTC", state: "scheduled" });

    await rig.pass(MINUTE - 1);
    expect(rig.calls).toEqual([]);
    await rig.pass(1);
    expect(await rig.runs()).toMatchObject([{ id: rig.calls[0].id, status: "running", lateMs: 0, node: "here" }]);
    await rig.finish(rig.calls[0], { succeeded: true, output: { rows: 3 } });
    expect(await rig.job()).toMatchObject({ nextRunAt: "2027-03-01T12:02:00.000Z", lastRun: { status: "succeeded" } });
    expect(await rig.runs()).toMatchObject([{ output: { rows: 3 }, reason: null, attempts: 1, trigger: "schedule" }]);
  });

  test("equal slots of several schedules make one run", async () => {
    const rig = await startRig();
    await rig.save({ schedules: [{ cron: "*/2 * * * *" }, { cron: "*/3 * * * *" }], overlap: "allow" });
    await rig.pass(6 * MINUTE);
    expect(rig.calls.map((call) => timeOf(call.slot))).toEqual(["12:02:00", "12:03:00", "12:04:00", "12:06:00"]);
  });

  test("a herd larger than a batch runs whole", async () => {
    const rig = await startRig();
    const jobs = Array.from({ length: 1700 }, (_, index) => ({ name: `job${index}`, schedules: minutely }));
    await rig.apply({ jobs, settings: { maxCommands: 300 } });
    await rig.pass(MINUTE + SECOND);
    expect(new Set(rig.calls.map((call) => call.job)).size).toBe(1700);
    expect(rig.calls).toHaveLength(1700);
    expect((await rig.engine.runs.list({ status: "running", limit: 1 })).items).toEqual([]);
  });

  test("a schedule that has ended is kept and shown so", async () => {
    const rig = await startRig();
    await rig.save({ schedules: [{ at: "2027-03-01T12:00:30" }] });
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["12:00:30 succeeded"]);
    expect(await rig.job()).toMatchObject({ state: "ended", nextRunAt: null });
  });

  test("a disabled job has no slots, and enabling it starts none in the past", async () => {
    const rig = await startRig();
    expect(await rig.save({ schedules: minutely, enabled: false })).toMatchObject({
      state: "disabled",
      nextRunAt: null,
    });
    await rig.pass(150 * SECOND);
    await rig.save({ schedules: minutely });
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["12:03:00 succeeded"]);
  });

  test("an excepted slot is a record that names its calendar", async () => {
    const rig = await startRig();
    await rig.apply({
      calendars: [{ name: "holidays", dates: [{ from: "2027-03-02", until: "2027-03-03" }] }],
      jobs: [{ schedules: [{ cron: "0 9 * * *", except: ["holidays"] }] }],
    });
    expect((await rig.job()).nextRunAt).toBe("2027-03-04T09:00:00.000Z");
    await rig.jump(21 * HOUR);
    await rig.jump(DAY);
    await rig.jump(DAY);
    expect(await rig.story()).toEqual(["09:00:00-09:00:00 skipped x2", "09:00:00 succeeded"]);
    expect((await rig.runs())[0].reason).toBe('Excepted by the calendar "holidays".');
    await expect(rig.engine.calendars.remove("holidays")).rejects.toThrow('used by "job"');
  });

  test("a calendar that changes takes effect at once", async () => {
    const rig = await startRig();
    await rig.apply({ calendars: [{ name: "off" }], jobs: [{ schedules: [{ cron: "* * * * *", except: ["off"] }] }] });
    await rig.pass(MINUTE);
    await rig.apply({ calendars: [{ name: "off", dates: ["2027-03-01"] }] });
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["12:01:00 succeeded", "12:02:00 skipped"]);
  });

  test("a start-up schedule fires at each start, never on save, and not while paused", async () => {
    const rig = await startRig();
    await rig.save({ schedules: [{ startup: true }] });
    expect(rig.calls).toEqual([]);
    await rig.stop();
    await rig.boot("2027-03-01T13:00:00Z");
    await rig.engine.jobs.setPaused("job", true);
    await rig.stop();
    await rig.boot("2027-03-01T14:00:00Z");
    expect(await rig.story()).toEqual(["startup succeeded", "startup skipped"]);
  });
});

describe("intervals", () => {
  test("a restart or an edit of something else keeps the phase", async () => {
    const rig = await startRig("2027-03-01T12:00:07Z");
    await rig.save({ schedules: [{ every: "10m" }] });
    await rig.pass(MINUTE);
    await rig.save({ schedules: [{ every: "10m" }], description: "changed" });
    await rig.stop();
    await rig.boot("2027-03-01T12:04:00Z");
    expect((await rig.job()).nextRunAt).toBe("2027-03-01T12:10:07.000Z");
    const preview = await rig.engine.preview({ schedules: [{ every: "10m" }], job: "job", count: 1 });
    expect(preview.next).toEqual(["2027-03-01T12:10:07.000Z"]);
  });

  test("a fixed delay counts from the end of the run, also across a crash and a pause", async () => {
    const rig = await startRig();
    await rig.save({ schedules: [{ every: "10s", afterFinish: true }], does: "hang" });
    await rig.pass(35 * SECOND);
    expect(await rig.job()).toMatchObject({ state: "scheduled", nextRunAt: null });
    await rig.finish(rig.calls[0]);
    await rig.pass(10 * SECOND);
    await rig.crash();
    await rig.boot("2027-03-01T12:05:00Z");
    await rig.engine.jobs.setPaused("job", true);
    await rig.pass(25 * SECOND);
    await rig.engine.jobs.setPaused("job", false);
    await rig.pass(5 * SECOND);
    expect(await rig.story()).toEqual([
      "12:00:10 succeeded",
      "12:00:45 interrupted",
      "12:05:10-12:05:20 skipped x2",
      "12:05:30 running",
    ]);
  });

  test("a fixed delay goes on after its waiting run is cancelled", async () => {
    const rig = await startRig();
    await rig.apply({
      queues: [{ name: "q" }],
      jobs: [{ queue: "q", schedules: [{ every: "10s", afterFinish: true }] }],
    });
    await rig.engine.queues.setPaused("q", true);
    await rig.pass(15 * SECOND);
    await rig.engine.runs.cancel((await rig.runs())[0].id);
    expect((await rig.job()).nextRunAt).toBe("2027-03-01T12:00:25.000Z");
  });
});

describe("a clock that misbehaves", () => {
  test("a timer that wakes a second early sleeps again", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.pass(MINUTE - 1);
    rig.clock.jump(-SECOND);
    await rig.pass(1);
    expect(rig.calls).toEqual([]);
    await rig.pass(2 * SECOND);
    expect(await rig.story()).toEqual(["12:01:00 succeeded"]);
  });

  test("a blocked event loop makes a run late, and the run says how late", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely, missed: "skip" });
    await rig.pass(59 * SECOND);
    rig.clock.block(3 * SECOND);
    await rig.pass();
    expect(await rig.runs()).toMatchObject([{ status: "succeeded", lateMs: 2000 }]);
  });

  test("a jump of a day under a minutely job makes no storm", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.jump(DAY);
    expect(await rig.story()).toEqual(["12:01:00-11:59:00 missed x1439", "12:00:00 succeeded"]);
    expect((await rig.runs())[0].reason).toMatch(/clock jumped/);
  });

  test("an hour back: no slot runs twice, and intervals keep going", async () => {
    const rig = await startRig("2027-03-01T11:00:00Z");
    await rig.apply({
      jobs: [
        { name: "cron", schedules: [{ cron: "*/10 * * * *" }] },
        { name: "interval", schedules: [{ every: "10m" }] },
        { name: "delay", schedules: [{ every: "10m", afterFinish: true }] },
      ],
    });
    await rig.pass(65 * MINUTE);
    rig.clock.jump(-HOUR);
    await rig.pass(70 * MINUTE);

    const slotsOf = (job) => rig.calls.filter((call) => call.job === job).map((call) => call.slot);
    expect(slotsOf("cron").map(timeOf).slice(-2)).toEqual(["12:00:00", "12:10:00"]);
    expect(slotsOf("cron")).toHaveLength(7);
    for (const job of ["interval", "delay"]) {
      expect(slotsOf(job)).toHaveLength(13);
      expect(new Set(slotsOf(job)).size).toBe(13);
    }
    expect(rig.journal).toContainEqual(expect.stringContaining("The clock went back by 1h"));
  });

  test("a clock that was a year ahead does not silence a job for a year", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.jump(365 * DAY);
    await rig.jump(-365 * DAY);
    await rig.pass(2 * MINUTE);
    expect(rig.calls.at(-1).slot).toBe("2027-03-01T12:02:00.000Z");
  });

  test("a clock set far back does not repeat a slot that ran", async () => {
    const rig = await startRig();
    await rig.save({ schedules: [{ cron: "0 13 * * *" }] });
    await rig.jump(HOUR);
    await rig.stop();
    await rig.boot("2027-03-01T02:00:00Z");
    await rig.jump(11 * HOUR);
    await rig.jump(DAY);
    expect(rig.calls.map((call) => call.slot)).toEqual(["2027-03-01T13:00:00.000Z", "2027-03-02T13:00:00.000Z"]);
  });

  test("after the host slept from 08:00 to 10:00, a 10:30 slot runs at 10:30", async () => {
    const rig = await startRig("2027-03-01T08:00:00Z");
    await rig.save({ schedules: [{ cron: "30 10 * * *" }] });
    rig.clock.jump(2 * HOUR);
    await rig.pass(30 * MINUTE);
    expect(await rig.runs()).toMatchObject([{ startedAt: "2027-03-01T10:30:00.000Z" }]);
  });

  test("a slot, a timeout and a retry 40 days away do not fire early", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "slot", schedules: [{ every: "40d" }] },
        { name: "timeout", does: "hang", timeout: "40d" },
        { name: "retry", does: "fail", retry: { attempts: 2, delay: "40d" } },
      ],
    });
    await rig.run("timeout");
    await rig.run("retry");
    rig.clock.block(40 * DAY - 2 * SECOND);
    await rig.pass(SECOND);
    expect(rig.calls).toHaveLength(2);
    expect(rig.calls[0].stops).toEqual([]);
    await rig.pass(SECOND);
    expect(rig.calls.map((call) => call.job).sort()).toEqual(["retry", "retry", "slot", "timeout"]);
    expect(await rig.story("timeout")).toEqual(["manual timedOut"]);
  });
});

describe("downtime", () => {
  const afterTenMinutesDown = async (job, upAt = "2027-03-01T12:10:30Z") => {
    const rig = await startRig();
    await rig.save({ schedules: [{ cron: "*/3 * * * *" }], ...job });
    await rig.stop();
    await rig.boot(upAt);
    await rig.pass(SECOND);
    return rig;
  };

  test.each([
    [{}, ["12:03:00-12:06:00 missed x2", "12:09:00 succeeded"]],
    [{ missed: "skip" }, ["12:03:00-12:09:00 missed x3"]],
    [{ missed: "all" }, ["12:03:00 succeeded", "12:06:00 succeeded", "12:09:00 succeeded"]],
    [{ missed: "all", missedWithin: "5m" }, ["12:03:00 missed", "12:06:00 succeeded", "12:09:00 succeeded"]],
    [{ missedWithin: "1m" }, ["12:03:00-12:09:00 missed x3"]],
  ])("%j", async (job, story) => {
    expect(await (await afterTenMinutesDown(job)).story()).toEqual(story);
  });

  test("the latest slot simply runs while it is under a minute old", async () => {
    const rig = await afterTenMinutesDown({ missed: "skip" }, "2027-03-01T12:09:59Z");
    expect(await rig.story()).toEqual(["12:03:00-12:06:00 missed x2", "12:09:00 succeeded"]);
    expect((await rig.runs())[0].reason).toBe("Belfry was down.");
  });

  test("a catch-up runs one slot at a time, oldest first", async () => {
    const rig = await afterTenMinutesDown({ missed: "all", does: "hang" });
    for (const slot of ["12:03:00", "12:06:00", "12:09:00"]) {
      expect(rig.open().map((call) => timeOf(call.slot))).toEqual([slot]);
      await rig.finish(rig.open()[0]);
    }
  });

  test("a year under an every-second job is one record", async () => {
    const rig = await afterTenMinutesDown({ schedules: [{ cron: "* * * * * *" }] }, "2028-03-01T12:00:00Z");
    expect((await rig.runs())[0]).toMatchObject({ status: "missed", count: 366 * 86400 - 1 });
  });
});

describe("changing a job", () => {
  test("a schedule moved to earlier in the day waits for tomorrow", async () => {
    const rig = await startRig("2027-03-01T07:59:59Z");
    await rig.save({ schedules: [{ cron: "0 8 * * *" }] });
    await rig.pass(SECOND);
    await rig.jump(4 * HOUR);
    expect((await rig.save({ schedules: [{ cron: "0 10 * * *" }] })).nextRunAt).toBe("2027-03-02T10:00:00.000Z");
    expect(rig.calls).toHaveLength(1);
  });

  test("a slot that is due at the moment of an edit runs, under the old revision", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    rig.clock.block(MINUTE + 5);
    await rig.save({ schedules: [{ cron: "0 0 * * *" }] });
    expect(await rig.runs()).toMatchObject([{ slot: "2027-03-01T12:01:00.000Z", status: "succeeded", revision: 1 }]);
  });

  test("two hours of pause are one record, and resuming runs only the next minute", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.engine.jobs.setPaused("job", true);
    await rig.pass(5 * MINUTE);
    expect(await rig.save({ schedules: minutely })).toMatchObject({ paused: true, state: "paused", nextRunAt: null });
    rig.clock.block(115 * MINUTE + SECOND);
    await rig.engine.jobs.setPaused("job", false);
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["12:01:00-14:00:00 skipped x120", "14:01:00 succeeded"]);
    expect((await rig.runs())[0].reason).toBe("The job was paused.");
  });

  test("saving 50 times while it runs leaves one schedule and one revision", async () => {
    const rig = await startRig();
    for (let times = 0; times < 50; times++) {
      await rig.save({ schedules: [{ cron: "*/10 * * * * *" }] });
      await rig.pass(SECOND);
    }
    expect(rig.calls.map((call) => call.slot.slice(17, 19))).toEqual(["10", "20", "30", "40", "50"]);
    expect((await rig.job()).revision).toBe(1);
  });

  test("deleted and made again within one slot, it has its next slot and its history", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.pass(MINUTE);
    await rig.engine.jobs.remove("job");
    await expect(rig.job()).rejects.toMatchObject({ kind: "notFound" });
    await rig.save({ schedules: minutely });
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["12:01:00 succeeded", "12:02:00 succeeded"]);
  });

  test("jitter only delays, by the same time for each slot, and an edit meanwhile loses nothing", async () => {
    const rig = await startRig();
    const job = { schedules: [{ cron: "*/10 * * * *" }], jitter: "5m" };
    const delay = Date.parse((await rig.save(job)).nextRunAt) - Date.parse("2027-03-01T12:10:00Z");
    expect(delay).toBeGreaterThan(0);
    await rig.pass(20 * MINUTE);
    await rig.save({ ...job, description: "edited" });
    await rig.pass(16 * MINUTE);
    const runs = await rig.runs();
    expect(runs.map((run) => timeOf(run.slot))).toEqual(["12:10:00", "12:20:00", "12:30:00"]);
    expect(runs.map((run) => Date.parse(run.startedAt) - Date.parse(run.slot))).toEqual([delay, delay, delay]);
  });

  test("a job that cannot be read is flagged, the others go on, and its slots are accounted for once it is mended", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "bad", does: "unreadable", schedules: minutely },
        { name: "good", schedules: minutely },
      ],
    });
    await rig.stop();
    rig.calls.breakPlans = true;
    await rig.boot("2027-03-01T12:00:10Z");
    await rig.pass(3 * MINUTE);
    expect(await rig.story("good")).toHaveLength(3);
    expect(await rig.job("bad")).toMatchObject({ state: "failing", problem: expect.stringContaining("no such thing") });

    await rig.save({ name: "bad", schedules: minutely });
    await rig.pass(MINUTE);
    expect(await rig.job("bad")).toMatchObject({ state: "scheduled", problem: null });
    expect(await rig.story("bad")).toEqual(["12:01:00 missed", "12:04:00 succeeded"]);
  });
});
