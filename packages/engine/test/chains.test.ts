import { HOUR, MINUTE, SECOND, Secret } from "@belfry/model";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

const after = (name, job, on = "success", more = {}) => ({ name, after: [{ job, on }], ...more });
const ran = (rig) => rig.calls.map((call) => call.job);
const openCall = (rig, job) => rig.open().find((call) => call.job === job);

/** "a" hangs, and one job follows each of its outcomes. */
async function branches(job = {}) {
  const rig = await startRig();
  await rig.apply({
    jobs: [{ name: "a", does: "hang", ...job }, ...["success", "failure", "end"].map((on) => after(on, "a", on))],
  });
  rig.first = await rig.run("a");
  return rig;
}

describe("routing", () => {
  test("success hands on its output, and all runs share the flow's id", async () => {
    const rig = await branches();
    await rig.engine.secrets.save("TOKEN", new Secret("correct-horse"));
    await rig.finish(rig.calls[0], {
      succeeded: true,
      output: { rows: 3 },
      statusCode: 201,
      headers: { "x-next": "7" },
    });
    expect(ran(rig)).toEqual(["a", "success", "end"]);
    expect(rig.calls[1]).toMatchObject({
      trigger: "chain",
      flowId: rig.first.id,
      upstream: { job: "a", status: "succeeded", output: { rows: 3 }, statusCode: 201, headers: { "x-next": "7" } },
    });
    const { items } = await rig.engine.flows.runs(rig.first.flowId, { limit: 9 });
    expect(items.map(({ job, flowId, upstream }) => [job, flowId, upstream?.id])).toEqual([
      ["a", rig.first.id, undefined],
      ["success", rig.first.id, rig.first.id],
      ["end", rig.first.id, rig.first.id],
    ]);
    expect(await rig.job("a")).toMatchObject({ followers: ["success", "failure", "end"] });
    expect((await rig.job("failure")).scheduleText).toBe("After a fails");
  });

  test("failure means after the last retry", async () => {
    const rig = await branches({ retry: { attempts: 2, delay: "0s" } });
    await rig.finish(rig.calls[0], { succeeded: false });
    await rig.finish(rig.calls[1], { succeeded: false, reason: "Still broken." });
    expect(ran(rig)).toEqual(["a", "a", "failure", "end"]);
    expect(rig.calls[2].upstream).toMatchObject({ status: "failed", reason: "Still broken." });
  });

  test("a timeout and an interruption are failures; a cancel is only an end", async () => {
    const timedOut = await branches({ timeout: "1s" });
    await timedOut.pass(SECOND);
    const crashed = await branches();
    await crashed.crash();
    await crashed.boot("2027-03-01T12:00:09Z");
    const cancelled = await branches();
    await cancelled.engine.runs.cancel(cancelled.first.id);
    await cancelled.pass();
    expect([timedOut, crashed, cancelled].map(ran)).toEqual([
      ["a", "failure", "end"],
      ["a", "failure", "end"],
      ["a", "end"],
    ]);
  });

  test("a dry run, a skipped slot and a missed one start nothing", async () => {
    const rig = await branches({ schedules: minutely, missed: "skip" });
    await rig.run("a", { dryRun: true });
    await rig.finish(rig.calls[1]);
    await rig.jump(HOUR);
    expect(ran(rig)).toEqual(["a", "a"]);
  });

  test("conditions see the status code, headers in any case, and the output", async () => {
    const rig = await startRig();
    const conditions = {
      code: "upstream.statusCode == 200",
      header: 'upstream.headers["X-Rows"] == 3',
      output: "{{ upstream.output.rows > 2 and upstream.output.kind contains 'full' }}",
      absent: "upstream.output.error.message",
      other: "upstream.statusCode != 200",
    };
    const followers = Object.entries(conditions).map(([name, condition]) => ({
      name,
      after: [{ job: "a", if: condition }],
    }));
    await rig.apply({ jobs: [{ name: "a", does: "hang" }, ...followers] });
    await rig.run("a");
    await rig.finish(rig.calls[0], {
      succeeded: true,
      statusCode: 200,
      headers: { "x-rows": "3" },
      output: { rows: 3, kind: "a full load" },
    });
    expect(ran(rig)).toEqual(["a", "code", "header", "output"]);
  });

  test("a chained run has the slot of its flow", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ name: "a", schedules: [{ cron: "0 9 * * *" }] }, after("b", "a")] });
    await rig.engine.runs.backfill("a", { from: "2027-02-01T09:00" });
    await rig.pass();
    expect(rig.calls[1].slot).toBe("2027-02-01T09:00:00.000Z");
  });
});

describe("a firing of several runs", () => {
  const matrix = { matrix: { n: [1, 2, 3] } };

  test("is followed once, when its last run has ended", async () => {
    const rig = await branches(matrix);
    for (const call of rig.calls.slice(0, 2)) await rig.finish(call);
    expect(rig.calls).toHaveLength(3);
    await rig.finish(rig.calls[2]);
    expect(ran(rig).slice(3)).toEqual(["success", "end"]);
  });

  test("failed if any run did, even one that has been pruned since", async () => {
    const rig = await branches(matrix);
    await rig.finish(rig.calls[1], { succeeded: false, reason: "Two broke." });
    await rig.store.transact((tables) => tables.retention.removeRuns([2]));
    for (const call of rig.open()) await rig.finish(call);
    expect(ran(rig).slice(3)).toEqual(["failure", "end"]);
    expect(rig.calls[3].upstream.reason).toBe("Two broke.");
  });

  test("did not succeed if a part of it was skipped", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "a", does: "hang", schedules: minutely, matrix: { n: [1, 2] } },
        after("b", "a"),
        after("c", "a", "end"),
      ],
    });
    await rig.run("a", { params: { n: 1 } });
    await rig.pass(MINUTE);
    await rig.finish(rig.calls[1]);
    expect(ran(rig)).toEqual(["a", "a", "c"]);
  });
});

describe("a chained start is never dropped without a record", () => {
  test("it waits for a busy job and under the global pause", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ name: "a", does: "hang" }, after("b", "a", "success", { does: "hang" })] });
    await rig.run("b");
    await rig.run("a");
    await rig.engine.setPaused(true);
    for (const call of rig.open().reverse()) await rig.finish(call);
    expect(await rig.story("b")).toEqual(["manual succeeded", "chain queued"]);
    await rig.engine.setPaused(false);
    await rig.pass();
    expect(await rig.story("b")).toEqual(["manual succeeded", "chain running"]);
  });

  test("a paused or disabled job gets a record, from which the flow can be resumed", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "a" },
        after("paused", "a"),
        after("disabled", "a", "success", { enabled: false }),
        after("last", "paused"),
      ],
    });
    await rig.engine.jobs.setPaused("paused", true);
    await rig.run("a");
    expect(await rig.runs("disabled")).toMatchObject([
      { status: "skipped", trigger: "chain", reason: "The job is disabled." },
    ]);
    await rig.engine.runs.resume((await rig.runs("paused"))[0].id);
    await rig.pass();
    expect(ran(rig)).toEqual(["a", "paused", "last"]);
  });
});

describe("join: all", () => {
  async function diamond(more = {}) {
    const rig = await startRig();
    const side = { does: "hang", overlap: "allow" };
    await rig.apply({
      jobs: [
        { name: "a" },
        after("b", "a", "success", side),
        after("c", "a", "success", side),
        { name: "d", join: "all", after: [{ job: "b" }, { job: "c" }], ...more },
      ],
    });
    return rig;
  }

  test("fires once for each start, and never mixes two", async () => {
    const rig = await diamond();
    const [first, second] = [await rig.run("a"), await rig.run("a")];
    const sideOf = (job, run) => rig.open().find((call) => call.job === job && call.flowId === run.id);
    await rig.finish(sideOf("b", first), { succeeded: true, output: "from b" });
    await rig.finish(sideOf("c", second));
    expect(ran(rig)).not.toContain("d");
    await rig.finish(sideOf("c", first), { succeeded: true, output: "from c" });
    await rig.finish(sideOf("b", second));
    const joined = rig.calls.filter((call) => call.job === "d");
    expect(joined.map((call) => call.flowId)).toEqual([first.id, second.id]);
    expect(joined[0].upstream).toMatchObject({
      output: "from c",
      all: { b: { output: "from b" }, c: { output: "from c" } },
    });
  });

  test("says so when it can no longer complete, and completes after a resume", async () => {
    const rig = await diamond();
    const { flowId } = await rig.run("a");
    const failed = openCall(rig, "b");
    await rig.finish(failed, { succeeded: false });
    await rig.finish(openCall(rig, "c"));
    expect(await rig.runs("d")).toMatchObject([
      { status: "skipped", flowId, reason: expect.stringContaining('can no longer complete: "b" ended as failed') },
    ]);

    expect(await rig.engine.runs.resume(failed.id)).toMatchObject({ flowId, upstream: { job: "a" } });
    await expect(rig.engine.runs.resume(failed.id)).rejects.toThrow("is running for it already");
    await rig.pass();
    await rig.finish(openCall(rig, "b"));
    expect(ran(rig)).toEqual(["a", "b", "c", "b", "d"]);
  });

  test("says so when one side never started", async () => {
    const rig = await diamond();
    await rig.run("b");
    await rig.finish(rig.calls[0]);
    expect((await rig.runs("d"))[0].reason).toContain('"c" did not run');
  });

  test("with join: any, each side starts it", async () => {
    const rig = await diamond({ join: "any" });
    await rig.run("a");
    for (const call of rig.open()) await rig.finish(call);
    expect(await rig.story("d")).toEqual(["chain succeeded", "chain succeeded"]);
  });
});

test("a resume runs only the combinations that did not succeed", async () => {
  const rig = await branches({ matrix: { n: [1, 2] }, params: { since: "default" } });
  await rig.finish(rig.calls[0]);
  await rig.finish(rig.calls[1], { succeeded: false });
  await expect(rig.engine.runs.resume(rig.calls[0].id)).rejects.toThrow("it succeeded");
  expect((await rig.engine.runs.resume(rig.calls[1].id)).runs).toHaveLength(1);
  await rig.pass();
  expect(rig.open()).toMatchObject([{ params: { n: 2 }, flowId: rig.first.id }]);
  await rig.finish(rig.open()[0]);
  expect(await rig.story("success")).toEqual(["chain succeeded"]);
});

describe("a resume never lets the flow go on half done, and doubles nothing", () => {
  test("a paused matrix is resumed whole from any of its records", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [{ name: "a" }, after("b", "a", "success", { matrix: { n: [1, 2, 3] } }), after("c", "b")],
    });
    await rig.engine.jobs.setPaused("b", true);
    await rig.run("a");
    await rig.engine.runs.resume((await rig.runs("b"))[1].id);
    await rig.pass();
    expect(ran(rig)).toEqual(["a", "b", "b", "b", "c"]);
    await expect(rig.engine.runs.resume((await rig.runs("b"))[0].id)).rejects.toThrow("has succeeded for it since");
  });

  const scheduled = async (n) => {
    const rig = await startRig();
    rig.saveWith = (n) =>
      rig.apply({
        jobs: [{ name: "a", does: "hang", schedules: [{ cron: "1 12 * * *" }], matrix: { n } }, after("b", "a")],
      });
    await rig.saveWith(n);
    await rig.pass(MINUTE);
    await rig.finish(rig.calls[0]);
    await rig.finish(rig.calls[1], { succeeded: false });
    return rig;
  };

  test("a corrected matrix runs what it now has", async () => {
    const rig = await scheduled(["shop", "typo"]);
    await rig.saveWith(["shop", "crm"]);
    await rig.engine.runs.resume(rig.calls[1].id);
    await rig.pass();
    expect(rig.open().map((call) => call.params)).toEqual([{ n: "crm" }]);
  });

  test("a slot that a backfill has mended is left alone", async () => {
    const rig = await scheduled([1, 2]);
    await rig.engine.runs.backfill("a", { from: "2027-03-01T12:01Z" });
    await rig.pass();
    await rig.finish(rig.calls[2]);
    await expect(rig.engine.runs.resume(rig.calls[1].id)).rejects.toThrow("has succeeded for it since");
  });

  test("a success that was pruned is not run again", async () => {
    const rig = await scheduled([1, 2]);
    await rig.store.transact((tables) => tables.retention.removeRuns([1]));
    await expect(rig.engine.runs.resume(rig.calls[1].id)).rejects.toThrow("no longer on record");
  });
});

describe("a change while a flow runs", () => {
  test("a rename, and an edge drawn after a failure, lose nothing", async () => {
    const rig = await startRig();
    await rig.save({ name: "a", does: "hang", matrix: { n: [1, 2] } });
    await rig.run("a");
    await rig.finish(rig.calls[0], { succeeded: false });
    await rig.apply({ jobs: ["success", "failure"].map((on) => after(on, "a", on)) });
    await rig.engine.jobs.rename("a", "z");
    await rig.finish(rig.calls[1]);
    expect(ran(rig).slice(2)).toEqual(["failure"]);
  });

  test("a job that has arrived at a join can be renamed, unless a follower spells its name", async () => {
    const rig = await startRig();
    const join = { name: "d", join: "all", after: [{ job: "b" }, { job: "c", if: "upstream.job == 'c'" }] };
    await rig.apply({ jobs: [{ name: "a" }, after("b", "a"), after("c", "a", "success", { does: "hang" }), join] });
    await rig.run("a");
    await rig.engine.jobs.rename("b", "b2");
    await expect(rig.engine.jobs.rename("c", "c2")).rejects.toThrow('"d" names "c" in a condition');
    await rig.finish(openCall(rig, "c"));
    expect(Object.keys(rig.calls.at(-1).upstream.all)).toEqual(["b2", "c"]);
  });
});

test("a start that cannot be made fails with its reason, and the others go on", async () => {
  const rig = await startRig();
  const matrix = { n: Array.from({ length: 600 }, (_, n) => n) };
  const unset = { name: "unset", after: [{ job: "a", if: "upstream.exitCode < vars.typo" }] };
  await rig.apply({
    jobs: [{ name: "a", does: "hang" }, after("wide", "a", "success", { matrix }), unset, after("fine", "a")],
  });
  await rig.run("a");
  await rig.finish(rig.calls[0], { succeeded: true, output: "x".repeat(1_000_000) });
  expect(ran(rig)).toEqual(["a", "fine"]);
  expect(await rig.runs("wide")).toMatchObject([{ status: "failed", reason: expect.stringContaining("too large") }]);
  expect(await rig.runs("unset")).toMatchObject([{ status: "failed", reason: expect.stringContaining("vars.typo") }]);
});

describe("the graph", () => {
  test.each([
    [[after("a", "a")], "jobs[0].after: These jobs would start each other for ever: a → a."],
    [[after("a", "c"), after("b", "a"), after("c", "b"), after("d", "c")], "a → b → c → a"],
    [
      [{ name: "login" }, after("b", "lgin")],
      'jobs[1].after[0].job: There is no job named "lgin". Did you mean "login"?',
    ],
    [
      [{ name: "a" }, { name: "b" }, { name: "c", join: "all", after: [{ job: "a" }, { job: "b" }] }],
      "jobs[2].join: No one start leads to all",
    ],
    [
      [{ name: "a" }, { name: "b", after: [{ job: "a", if: "upstream.statuscode == 200" }] }],
      'jobs[1].after[0].if: upstream has no "statuscode". Did you mean "statusCode"?',
    ],
  ])("refuses case %#", async (jobs, message) => {
    const rig = await startRig();
    await expect(rig.apply({ jobs })).rejects.toThrow(message);
    expect((await rig.engine.jobs.counts()).total).toBe(0);
  });

  test("a followed job cannot be deleted, and takes its followers along when renamed", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [after("b", "a"), { name: "a" }] });
    await expect(rig.engine.jobs.remove("a")).rejects.toThrow('"a" is followed by "b"');
    await rig.engine.jobs.rename("a", "z");
    await rig.run("z");
    expect(ran(rig)).toEqual(["z", "b"]);
    expect(await rig.engine.flows.list()).toEqual([{ name: "z", jobs: 2, status: "idle" }]);
    await rig.engine.jobs.remove("b");
    await rig.engine.jobs.remove("z");
  });

  test("in any graph, with crashes anywhere, a join runs once and only if all before it succeeded", async () => {
    const shape = fc.array(
      fc.record({ parents: fc.uniqueArray(fc.nat(), { minLength: 1, maxLength: 3 }), fails: fc.nat(5) }),
      { minLength: 2, maxLength: 8 },
    );
    await fc.assert(
      fc.property(shape, fc.iterator(fc.nat(), { minLength: Infinity }), async (nodes, chance) => {
        const rig = await startRig();
        const parentsOf = nodes.map(({ parents }, index) => [...new Set(parents.map((n) => n % (index + 1)))]);
        const job = { does: "hang", onCrash: "rerun", join: "all" };
        await rig.apply({
          jobs: [
            { name: "0", ...job },
            ...parentsOf.map((parents, index) => ({
              name: `${index + 1}`,
              ...job,
              after: parents.map((n) => ({ job: `${n}` })),
            })),
          ],
        });
        await rig.run("0");
        const fails = (name) => nodes[Number(name) - 1]?.fails === 0;
        for (let open = rig.open(); open.length > 0; open = rig.open()) {
          const pick = chance.next().value;
          const call = open[pick % open.length];
          await rig.finish(call, { succeeded: !fails(call.job) });
          if (pick % 5 > 0) continue;
          await rig.crash();
          for (const lost of rig.open()) lost.isOver = true;
          await rig.boot("2027-03-01T12:00:00Z");
        }

        const succeeded = new Set([0]);
        for (const [index, parents] of parentsOf.entries()) {
          const executed = (await rig.runs(`${index + 1}`)).filter((run) => run.attempts > 0);
          const isDue = parents.every((n) => succeeded.has(n));
          expect(executed).toHaveLength(isDue ? 1 : 0);
          if (isDue && !fails(index + 1)) succeeded.add(index + 1);
        }
        await rig.stop();
      }),
      { seed: 4, numRuns: 25 },
    );
  });
});

test("a flow's export names what it needs, and a rehearsal elsewhere says what is missing", async () => {
  const home = await startRig();
  await home.engine.secrets.save("TOKEN", new Secret("correct-horse"));
  const action = { type: "command", run: "echo {{ vars.notOne }}", env: { TOKEN: "", URL: "{{ vars.erp }}" } };
  await home.apply({
    vars: { erp: "http://erp.internal", unrelated: "1" },
    queues: [{ name: "q", concurrency: 1 }, { name: "unused" }],
    jobs: [
      { name: "a", queue: "q" },
      { name: "b", after: [{ job: "a", if: "upstream.output > vars.limit" }], action },
      { name: "apart" },
    ],
  });
  const bundle = await home.engine.export({ flow: "b" });
  expect(bundle).toMatchObject({
    jobs: [{ name: "a" }, { name: "b" }],
    queues: [{ name: "q" }],
    secrets: ["TOKEN", "URL"],
  });
  expect(bundle.vars).toEqual({ erp: null, limit: null });
  const everything = await home.engine.export({ values: true });
  expect(JSON.stringify(everything)).not.toContain("horse");
  expect(await home.engine.apply(everything)).toMatchObject({ created: [], updated: [] });

  const away = await startRig();
  expect(await away.engine.rehearse(bundle)).toMatchObject({
    created: ["a", "b"],
    missingVars: ["erp", "limit"],
    missingSecrets: ["TOKEN", "URL"],
  });
  expect((await away.engine.jobs.counts()).total).toBe(0);
  await home.engine.apply(bundle);
  expect(home.engine.vars.list()[0]).toEqual({ name: "erp", value: "http://erp.internal" });
});
