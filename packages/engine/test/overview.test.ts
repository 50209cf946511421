import { HOUR, MINUTE } from "@belfry/model";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minutely, startRig, timeOf } from "./rig.ts";

const at = (time) => `2027-03-01T${time}Z`;

describe("in bulk", () => {
  test("jobs are paused and resumed by their tag, and counted by it", async () => {
    const rig = await startRig();
    const job = (name, tags) => ({ name, tags, schedules: minutely });
    await rig.apply({ jobs: [job("a", ["old", "x"]), job("b", ["old"]), job("c", [])] });
    const { bulk, jobs } = rig.engine;
    expect(await jobs.tags()).toEqual([
      { tag: "old", jobs: 2 },
      { tag: "x", jobs: 1 },
    ]);
    await jobs.setPaused("a", true);
    expect(await jobs.counts()).toMatchObject({ total: 3, states: { scheduled: 2, paused: 1, manual: 0 } });
    expect(await bulk.setPaused({ filter: { tag: "old" } }, true)).toEqual({ done: ["b"], refused: [] });
    await rig.pass(MINUTE);
    expect((await bulk.setPaused({ names: ["b", "z"] }, false)).refused).toMatchObject([{ name: "z" }]);
    await rig.pass(MINUTE);
    expect(await rig.story("b")).toEqual(["12:01:00 skipped", "12:02:00 succeeded"]);
  });

  test("deleting spares a watched job, and whatever a job that stays follows", async () => {
    const rig = await startRig();
    const after = (name, job) => ({ name, after: [{ job }] });
    await rig.apply({ jobs: [{ name: "a" }, after("b", "a"), after("c", "b"), { name: "d" }, after("e", "d")] });
    await rig.engine.sources.load({ kind: "file", name: "f" }, rig.bundle({ jobs: [{ name: "w" }] }));
    const { done, refused } = await rig.engine.bulk.remove({ names: ["a", "b", "d", "e", "w"] });
    expect([done, refused.map(({ name }) => name)]).toEqual([
      ["d", "e"],
      ["w", "b", "a"],
    ]);
  });

  test("runs are run again with their own slot and combination, and cancelled", async () => {
    const rig = await startRig();
    await rig.save({ does: "fail", schedules: minutely, matrix: { n: [1, 2] } });
    await rig.pass(2 * MINUTE);
    const ids = (await rig.runs()).filter((run) => run.params.n === 2).map((run) => run.id);
    await rig.save({ does: "hang", matrix: { n: [1, 2] } });
    expect((await rig.engine.bulk.rerun({ ids })).done).toEqual(ids);
    await rig.pass();
    const again = (await rig.runs()).slice(4);
    expect(again.map((run) => [timeOf(run.slot), run.params.n, run.status])).toEqual([
      ["12:01:00", 2, "running"],
      ["12:02:00", 2, "queued"],
    ]);
    const cancelled = await rig.engine.bulk.cancel({ ids: [ids[0], ...again.map((run) => run.id)] });
    expect([cancelled.done.length, cancelled.refused[0].reason]).toEqual([2, expect.stringContaining("already ended")]);
  });
});

test("runs are found by node and time, a stretch by any of its slots", async () => {
  const rig = await startRig();
  await rig.save({ schedules: minutely });
  await rig.pass(2 * MINUTE);
  await rig.engine.jobs.setPaused("job", true);
  await rig.pass(5 * MINUTE);
  const slots = async (query) =>
    (await rig.engine.runs.list({ limit: 9, ...query })).items.map((run) => timeOf(run.slot));
  for (const job of [undefined, "job"]) {
    expect(await slots({ job, from: at("12:02:00"), until: at("12:02:30") })).toEqual(["12:02:00"]);
    expect(await slots({ job, from: at("12:05:00") })).toEqual(["12:03:00"]);
    expect(await slots({ job, node: "here" })).toEqual(["12:02:00", "12:01:00"]);
    expect(await slots({ job, node: "there" })).toEqual([]);
  }
});

test("a search of logs finds exactly the lines that hold the text, page by page", async () => {
  const rig = await startRig();
  await rig.save({ does: "hang" });
  const words = fc.constantFrom("Größe", 'say "hi"', "a\\b", "100%", "dis\u001b[31mk\u001b[0m full", "ok");
  const logs = await fc.sample(fc.array(words, { maxLength: 6 }), { seed: 9, numRuns: 30 });
  const ids = [];
  for (const lines of logs) {
    ids.push((await rig.run()).id);
    rig.open()[0].context.log.write("stdout", lines.map((line) => `${line}\n`).join(""));
    await rig.finish(rig.open()[0]);
  }
  for (const q of ["GRÖßE", '"hi"', "\\b", "%", "disk full", "nothing"]) {
    const found = [];
    for (let cursor; cursor !== null;) {
      const page = await rig.engine.runs.searchLogs({ q, limit: 4, cursor });
      found.push(...page.items.map(({ run, count, lines }) => [run.id, count, lines[0].line]));
      cursor = page.cursor;
    }
    const has = (line) => line.replace("\u001b[31mk\u001b[0m", "k").toLowerCase().includes(q.toLowerCase());
    const expected = logs.map((lines, n) => [ids[n], lines.filter(has).length, lines.findIndex(has) + 1]);
    expect(found).toEqual(expected.filter(([, count]) => count > 0).reverse());
  }
});

describe("the timeline", () => {
  const span = { from: at("12:00:00"), until: at("16:00:00"), limit: 50 };
  const drawn = (marks) => marks.map(({ from, until, count }) => `${timeOf(from)}-${timeOf(until)} x${count}`);

  test("has past runs, and future ones at their usual length, and sums them", async () => {
    const rig = await startRig();
    await rig.save({ does: "hang", tags: ["t"], schedules: [{ cron: "30 * * * *" }] });
    await rig.save({ name: "rests", schedules: [{ cron: "0 * * * *" }] });
    await rig.engine.jobs.setPaused("rests", true);
    await rig.pass(70 * MINUTE);
    await rig.finish(rig.open()[0]);

    const [job, rests] = (await rig.engine.timeline.lanes(span)).items;
    expect(job).toMatchObject({ usualMs: 40 * MINUTE, past: [{ status: "succeeded", runId: rig.calls[0].id }] });
    expect(drawn(job.past)).toEqual(["12:30:00-13:10:00 x1"]);
    expect(drawn(job.future)).toEqual(["13:30:00-14:10:00 x1", "14:30:00-15:10:00 x1", "15:30:00-16:10:00 x1"]);
    expect(rests).toMatchObject({ paused: true, future: [], past: [{ status: "skipped" }] });

    const load = (filter) => rig.engine.timeline.load({ ...span, buckets: 16, ...filter });
    const runs = [0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1];
    expect(await load({})).toEqual({ runs, estimated: false });
    expect((await load({ tag: "t" })).runs).toEqual(runs);
    expect((await load({ q: "rests" })).runs).toEqual(runs.map(() => 0));

    // The run of 13:30 is under way, and still counts until its usual end.
    await rig.pass(25 * MINUTE);
    expect((await load({})).runs).toEqual(runs);
  });

  test("gathers runs that lie too close to tell apart, and loses none", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "delay", schedules: [{ every: "10s", afterFinish: true }] },
        { name: "rate", schedules: [{ cron: "* * * * * *" }] },
      ],
    });
    const lanes = (await rig.engine.timeline.lanes(span)).items;
    const totals = lanes.map(({ future }) => future.reduce((total, { count }) => total + count, 0));
    expect(totals).toEqual([(4 * HOUR) / 10_000, (4 * HOUR) / 1000]);
    for (const { future } of lanes) expect(future.length).toBeLessThanOrEqual(241);
    await expect(rig.engine.timeline.lanes({ ...span, until: "2028-01-01T00:00:00Z" })).rejects.toThrow("93 days");
  });

  test("gives each lane of a long page its own past", async () => {
    const rig = await startRig();
    const names = Array.from({ length: 45 }, (_, n) => `job-${10 + n}`);
    await rig.apply({ jobs: names.map((name) => ({ name, schedules: minutely })) });
    await rig.pass(MINUTE);
    const { items } = await rig.engine.timeline.lanes({ ...span, limit: 50 });
    expect(items.map(({ job, past }) => [job, past.length])).toEqual(names.map((name) => [name, 1]));
  });
});
