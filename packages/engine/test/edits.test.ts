import { DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { minutely, startRig, timeOf } from "./rig.ts";

describe("while a slot waits out its jitter", () => {
  const justAfterSlot = async () => {
    const rig = await startRig("2027-03-01T11:59:59Z");
    await rig.save({ schedules: [{ cron: "0 * * * *" }], jitter: "30m" });
    await rig.pass(2 * SECOND);
    expect(rig.calls).toEqual([]);
    return rig;
  };

  test("a backfill does not run it a second time", async () => {
    const rig = await justAfterSlot();
    await rig.engine.runs.backfill("job", { from: "2027-03-01T11:00Z", until: "2027-03-01T12:00Z" });
    await rig.pass(31 * MINUTE);
    expect(rig.calls.map((call) => timeOf(call.slot)).sort()).toEqual(["11:00:00", "12:00:00"]);
  });

  test.each(["job", "all"])("a pause of %s skips it", async (what) => {
    const rig = await justAfterSlot();
    for (const paused of [true, false]) {
      await (what === "job" ? rig.engine.jobs.setPaused("job", paused) : rig.engine.setPaused(paused));
    }
    await rig.pass(31 * MINUTE);
    expect(await rig.story()).toEqual(["12:00:00 skipped"]);
  });

  test("an edit loses none of many, nor the end of a fixed delay", async () => {
    const rig = await startRig();
    const jobs = [
      { schedules: minutely, jitter: "30m" },
      { name: "delay", schedules: [{ every: "10m", afterFinish: true }], jitter: "30m" },
    ];
    await rig.apply({ jobs });
    await rig.pass(10 * MINUTE + SECOND);
    await rig.apply({ jobs: jobs.map((job) => ({ ...job, description: "edited" })) });
    await rig.pass(31 * MINUTE);
    expect((await rig.story()).slice(0, 10)).toEqual(
      Array.from({ length: 10 }, (_, n) => `12:${`${n + 1}`.padStart(2, "0")}:00 succeeded`),
    );
    expect((await rig.story("delay"))[0]).toBe("12:10:00 succeeded");
  });
});

test("an edit does not start a fixed delay counting while its run goes on", async () => {
  const rig = await startRig();
  const job = { does: "hang", overlap: "allow", schedules: [{ every: "10s", afterFinish: true }] };
  await rig.save(job);
  await rig.pass(11 * SECOND);
  await rig.save({ ...job, description: "edited" });
  await rig.pass(30 * SECOND);
  await rig.finish(rig.calls[0]);
  await rig.pass(10 * SECOND);
  expect(await rig.story()).toEqual(["12:00:10 succeeded", "12:00:51 running"]);
});

test("replace spares a catch-up that is still to come", async () => {
  const rig = await startRig();
  await rig.save({ does: "hang", overlap: "replace", missed: "all", schedules: minutely });
  await rig.jump(3 * MINUTE);
  await rig.pass(MINUTE);
  expect(await rig.story()).toEqual(["12:01:00 cancelled", "12:02:00 running", "12:03:00 queued", "12:04:00 queued"]);
});

test("a run that waits for a node which is away goes where the mended job says", async () => {
  const rig = await startRig();
  await rig.save({ node: "gone" });
  await rig.run();
  await rig.save({ node: "all" });
  expect(await rig.story()).toEqual(["manual succeeded"]);
});

describe("a backfill does not repeat a slot", () => {
  const hourly = { schedules: [{ cron: "0 * * * *" }] };
  const range = { from: "2027-03-01T13:00Z", until: "2027-03-01T14:00Z" };

  test("after the job's nodes or matrix have changed", async () => {
    const rig = await startRig();
    await rig.save(hourly);
    await rig.jump(HOUR);
    await rig.jump(HOUR);
    await rig.save({ ...hourly, node: "all", matrix: { app: ["shop"] } });
    await expect(rig.engine.runs.backfill("job", range)).rejects.toThrow("has succeeded");
  });

  test("whose success has been pruned", async () => {
    const rig = await startRig();
    await rig.save(hourly);
    for (const ms of [HOUR, HOUR, 31 * DAY]) await rig.jump(ms);
    await rig.pass(MINUTE);
    await expect(rig.engine.runs.backfill("job", range)).rejects.toThrow("14:00:00.000Z may have succeeded");
    expect((await rig.engine.runs.backfill("job", { ...range, repeat: true })).runs).toHaveLength(2);
  });
});

describe("large values", () => {
  const noise = Array.from({ length: 3000 }, (_, n) => ((n * n * 7919) % 1_000_003).toString(36)).join("");

  test("a long matrix value or address runs like any other", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely, matrix: { text: [noise] }, action: { type: "http", url: noise } });
    await rig.run();
    await rig.finish(rig.calls[0]);
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["manual succeeded", "12:01:00 running"]);
  });

  test("parameters that would fill the disk are refused", async () => {
    const rig = await startRig();
    const matrix = { n: Array.from({ length: 1000 }, (_, n) => n) };
    const params = { text: "x".repeat(300_000) };
    await expect(rig.save({ matrix, params })).rejects.toThrow("params: For 1,000 runs they come to");
    await rig.save({ matrix });
    await expect(rig.run("job", { params })).rejects.toThrow("params: For 1,000 runs");
  });

  test("a list leaves out a large output, and says so", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang" });
    const run = await rig.run();
    await rig.finish(rig.calls[0], { succeeded: true, output: "x".repeat(100_000) });
    expect(await rig.runs()).toMatchObject([{ output: null, abridged: true }]);
    expect(await rig.get(run)).toMatchObject({ output: "x".repeat(100_000), abridged: false });
  });
});

test("a credential among the parameters is masked in the log", async () => {
  const rig = await startRig();
  await rig.save({ does: "hang" });
  const run = await rig.run("job", { params: { apiToken: "typed-by-hand" } });
  rig.calls[0].context.log.note("GET /?t=typed-by-hand");
  expect((await rig.engine.runs.readLog(run.id, 0)).blocks).toMatchObject([{ text: "GET /?t=***" }]);
});

test("a job whose run cannot be written is set aside alone", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: ["a", "bad", "c"].map((name) => ({ name, schedules: minutely, params: { name } })) });
  const { transact } = rig.store;
  rig.store.transact = (work, options) =>
    transact((tables) => {
      const create = (runs) =>
        runs.some((run) => run.params.includes("bad"))
          ? Promise.reject(new Error("too wide"))
          : tables.runs.create(runs);
      return work({ ...tables, runs: Object.assign(Object.create(tables.runs), { create }) });
    }, options);
  await rig.pass(MINUTE);
  expect(rig.calls.map((call) => call.job).sort()).toEqual(["a", "c"]);
  expect((await rig.job("bad")).problem).toContain("too wide");
  expect(rig.engine.status().alarm).toBeNull();
});

test("one passing error does not take a job off its schedule", async () => {
  const rig = await startRig();
  await rig.save({ schedules: minutely });
  await rig.pass(MINUTE - 1);
  const { transact } = rig.store;
  rig.store.transact = (work, options) => {
    rig.store.transact = transact;
    const create = () => Promise.reject(new Error("a hiccup"));
    return transact(
      (tables) => work({ ...tables, runs: Object.assign(Object.create(tables.runs), { create }) }),
      options,
    );
  };
  await rig.pass(SECOND);
  expect(await rig.story()).toEqual(["12:01:00 succeeded"]);
});

test("a revision that was rolled back never runs in place of the one that takes its number", async () => {
  const rig = await startRig();
  await rig.save({ schedules: [{ cron: "0 * * * *" }] });
  const rehearsed = { schedules: [{ every: "1m", afterFinish: true }], params: { from: "rehearsed" } };
  await rig.engine.rehearse(rig.bundle({ jobs: [rehearsed] }), { paused: true });
  await rig.apply({ jobs: [{ schedules: [{ cron: "*/2 * * * *" }], params: { from: "saved" } }] });
  await rig.pass(4 * MINUTE);
  expect(rig.calls.map(({ slot, params }) => `${timeOf(slot)} ${params.from}`)).toEqual([
    "12:02:00 saved",
    "12:04:00 saved",
  ]);
});
