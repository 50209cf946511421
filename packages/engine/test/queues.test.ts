import { SECOND } from "@belfry/model";
import { expect, test } from "vitest";
import { startRig } from "./rig.ts";

const named = (names, job) => names.map((name) => ({ name, ...job }));
const jobsOf = (calls) => calls.map((call) => call.job);
const call = (url) => ({ action: { type: "http", url } });

test("a queue holds its concurrency and shows its depth", async () => {
  const rig = await startRig();
  const jobs = named(["a", "b", "c", "d", "e"], {
    queue: "q",
    does: "hang",
    schedules: [{ at: "2027-03-01T12:00:01" }],
  });
  await rig.apply({ queues: [{ name: "q", concurrency: 2 }], jobs });
  await rig.pass(SECOND);
  expect(jobsOf(rig.open())).toEqual(["a", "b"]);
  expect((await rig.engine.queues.list())[1]).toEqual({
    name: "q",
    concurrency: 2,
    paused: false,
    depth: 3,
    running: 2,
  });
  expect((await rig.runs("c"))[0].reason).toBe('It waits its turn in the queue "q".');
  await rig.finish(rig.calls[1]);
  expect(jobsOf(rig.open())).toEqual(["a", "c"]);
  await rig.engine.queues.save({ name: "q", concurrency: 4 });
  await rig.pass();
  expect(rig.open()).toHaveLength(4);
});

test("concurrency 1 is strict order, across kinds of action and through retries", async () => {
  const rig = await startRig();
  await rig.apply({
    queues: [{ name: "q", concurrency: 1 }],
    jobs: [
      { name: "first", queue: "q", does: "fail", retry: { attempts: 2 } },
      { name: "second", queue: "q", ...call("http://z") },
      { name: "third", queue: "q" },
    ],
  });
  for (const name of ["first", "second", "third"]) await rig.run(name);
  await rig.pass(10 * SECOND);
  await rig.finish(rig.open()[0]);
  expect(jobsOf(rig.calls)).toEqual(["first", "first", "second", "third"]);
});

test("a rate holds in any span, also across a restart", async () => {
  const rig = await startRig();
  await rig.apply({
    queues: [{ name: "q", rate: { limit: 2, per: "10s" } }],
    jobs: [{ queue: "q", matrix: { n: [1, 2, 3, 4, 5] } }],
  });
  await rig.run();
  await rig.stop();
  await rig.boot("2027-03-01T12:00:03Z");
  await rig.pass(30 * SECOND);
  expect((await rig.runs()).map((run) => run.startedAt.slice(17, 19))).toEqual(["00", "00", "10", "10", "20"]);
});

test("a paused queue holds its runs, and an apply leaves it paused", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: [{}] });
  await rig.engine.queues.setPaused("default", true);
  expect((await rig.run()).reason).toBe('It waits because the queue "default" is paused.');
  await rig.apply({ queues: [{ name: "default", concurrency: 3 }] });
  expect(rig.calls).toEqual([]);
  await rig.engine.queues.setPaused("default", false);
  await rig.pass();
  expect(await rig.story()).toEqual(["manual succeeded"]);
});

test("a queue must exist to be named, and be unused to be removed", async () => {
  const rig = await startRig();
  await rig.apply({ queues: [{ name: "backups" }], jobs: [{ queue: "backups" }] });
  await expect(rig.save({ queue: "bakcups" })).rejects.toThrow('Did you mean "backups"?');
  await expect(rig.engine.queues.remove("backups")).rejects.toThrow('used by "job"');
  await rig.save();
  await rig.engine.queues.remove("backups");
  expect(await rig.engine.queues.list()).toHaveLength(1);
});

test("a burst of commands is bounded, and calls pass it", async () => {
  const rig = await startRig();
  const schedules = [{ at: "2027-03-01T12:00:01" }];
  const commands = Array.from({ length: 100 }, (_, index) => ({ name: `c${index}`, does: "hang", schedules }));
  await rig.apply({ jobs: [...commands, { name: "call", schedules, ...call("http://a") }] });
  await rig.pass(SECOND);
  expect(rig.open()).toHaveLength(33);
  expect(jobsOf(rig.open())).toContain("call");
  while (rig.open().length > 0) await rig.finish(rig.open()[0]);
  expect(rig.calls).toHaveLength(101);
});

test("a stalled target holds up no other", async () => {
  const rig = await startRig();
  const stalled = ["a", "b", "c", "d", "e", "f"];
  await rig.apply({ jobs: [...named(stalled, call("http://stalled")), { name: "other", ...call("http://fine") }] });
  for (const name of [...stalled, "other"]) await rig.run(name);
  expect(jobsOf(rig.open())).toEqual(["a", "b", "c", "d", "other"]);
});

test("a stalled job takes only half of the places, and its slots do not pile up for ever", async () => {
  const rig = await startRig();
  await rig.apply({ jobs: [{ does: "hang", overlap: "allow", schedules: [{ every: "1s" }] }, { name: "other" }] });
  await rig.pass(130 * SECOND);
  await rig.run("other");
  expect(await rig.story("other")).toEqual(["manual succeeded"]);
  expect(rig.open()).toHaveLength(16);
  expect((await rig.runs()).at(-1)).toMatchObject({ status: "skipped", count: 14 });
});

test("a job pinned to another node says why it is not running, and does not pile up", async () => {
  const rig = await startRig();
  const job = await rig.save({ node: "there", schedules: [{ every: "1s" }] });
  await rig.pass(3 * SECOND);
  expect(job.problem).toContain('"there"');
  expect(await rig.story()).toEqual(["12:00:01 queued", "12:00:02-12:00:03 skipped x2"]);
  expect((await rig.runs())[0].reason).toBe('It waits for the node "there", but no node has that name, only "here".');
  await rig.save({ node: "here", schedules: [{ every: "1s" }] });
  expect((await rig.story())[0]).toBe("12:00:01 succeeded");
});
