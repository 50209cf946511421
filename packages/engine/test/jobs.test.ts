import { DAY, MINUTE, Secret } from "@belfry/model";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { minutely, startRig } from "./rig.ts";

const namesOf = (page) => page.items.map((job) => job.name);

describe("saving", () => {
  test("a bundle is all or nothing, and names every fault", async () => {
    const rig = await startRig();
    const jobs = [
      { name: "fine" },
      { name: "a", timezone: "Europe/Berln" },
      { name: "b", schedules: [{ cron: "0 0 30 2 *" }] },
    ];
    const refusal = await rig.apply({ jobs, vars: { x: "1" }, queues: [{ name: "q" }] }).catch((error) => error);
    expect(refusal.details.faults.map((fault) => fault.path)).toEqual([
      "jobs[1].timezone",
      expect.stringMatching(/^jobs\[2\]\.schedules\[0\]/),
    ]);
    expect((await rig.engine.jobs.counts()).total).toBe(0);
    expect(rig.engine.vars.list()).toEqual([]);
  });

  test("an apply says what it did, and which secrets are missing", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ name: "same" }, { name: "changed" }] });
    const needsSecret = { name: "new", action: { type: "command", run: "ok", env: { TOKEN: "" } } };
    expect(await rig.apply({ jobs: [{ name: "same" }, { name: "changed", tags: ["x"] }, needsSecret] })).toEqual({
      created: ["new"],
      deleted: [],
      others: [],
      updated: ["changed"],
      unchanged: ["same"],
      missingVars: [],
      missingSecrets: ["TOKEN"],
    });
  });

  test("minInterval refuses a faster schedule", async () => {
    const rig = await startRig();
    await rig.engine.settings.change({ minInterval: "1m" });
    await expect(rig.save({ schedules: [{ cron: "*/30 * * * * *" }] })).rejects.toThrow("minInterval");
    await rig.save({ schedules: minutely });
    await rig.engine.settings.change({ instanceName: "Ops" });
    expect(rig.engine.settings.get()).toMatchObject({ minInterval: "1m", instanceName: "Ops" });
  });

  test("the second of two editors is refused", async () => {
    const rig = await startRig();
    await rig.save({}, "none");
    await rig.save({ description: "first" }, 1);
    await expect(rig.save({ description: "second" }, 1)).rejects.toMatchObject({ kind: "stale" });
    await expect(rig.save({}, "none")).rejects.toThrow("already exists");
    await expect(rig.engine.jobs.remove("job", 1)).rejects.toMatchObject({ kind: "stale" });
    expect((await rig.job()).description).toBe("first");
  });

  test("a rollback is a new revision", async () => {
    const rig = await startRig();
    await rig.save({ description: "one" });
    await rig.save({ description: "two" });
    expect(await rig.engine.jobs.rollBack("job", 1)).toMatchObject({ description: "one", revision: 3 });
    const page = await rig.engine.jobs.revisions("job", { limit: 2 });
    expect(page.items.map(({ revision, job }) => [revision, job.description])).toEqual([
      [3, "one"],
      [2, "two"],
    ]);
    expect((await rig.engine.jobs.revisions("job", { limit: 2, cursor: page.cursor })).cursor).toBeNull();
    await expect(rig.engine.jobs.rollBack("job", 9)).rejects.toThrow("from 1 to 3");
  });

  test("a rename keeps history, pause and slots, also over a deleted job's name", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ schedules: minutely }, { name: "taken" }, { name: "gone" }] });
    await rig.pass(MINUTE);
    await rig.engine.jobs.remove("gone");
    await rig.engine.jobs.setPaused("job", true);
    await expect(rig.engine.jobs.rename("job", "taken")).rejects.toMatchObject({ kind: "conflict" });
    expect(await rig.engine.jobs.rename("job", "gone")).toMatchObject({ name: "gone", paused: true, revision: 2 });
    await rig.pass(MINUTE);
    expect(await rig.story("gone")).toEqual(["12:01:00 succeeded", "12:02:00 skipped"]);
  });
});

describe("finding", () => {
  test("failing jobs lead, through every page", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: ["a", "b", "c", "d", "e"].map((name) => ({ name, does: "fail" })) });
    for (const name of ["d", "b", "e"]) await rig.run(name);
    const names = [];
    for (let cursor; cursor !== null;) {
      const page = await rig.engine.jobs.list({ limit: 2, cursor });
      names.push(...namesOf(page));
      cursor = page.cursor;
    }
    expect(names).toEqual(["b", "d", "e", "a", "c"]);
    expect(await rig.engine.jobs.counts()).toMatchObject({ total: 5, states: { failing: 3, manual: 2, paused: 0 } });
    expect(namesOf(await rig.engine.jobs.list({ limit: 9, state: "manual" }))).toEqual(["a", "c"]);
  });

  test("search words are text, in any case", async () => {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        { name: "db_dump", description: "Größe 100%", tags: ["ops"] },
        { name: "dbxdump", tags: ["ops2"] },
      ],
    });
    const find = async (query) => namesOf(await rig.engine.jobs.list({ limit: 9, ...query }));
    for (const query of [{ q: "DB_" }, { q: "%" }, { q: "GRÖ dump" }, { tag: "ops" }])
      expect(await find(query)).toEqual(["db_dump"]);
    await expect(rig.job("db_dumb")).rejects.toThrow('Did you mean "db_dump"?');
  });

  test("lastRun looks past a long row of dry runs", async () => {
    const rig = await startRig();
    await rig.save({ schedules: minutely });
    await rig.pass(MINUTE);
    for (let times = 0; times < 25; times++) await rig.run("job", { dryRun: true });
    const job = await rig.job();
    expect(job.recentRuns).toHaveLength(20);
    expect(job.lastRun.trigger).toBe("schedule");
  });

  test("runs are filtered by status, and an unknown id is not found", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: ["ok", "fail", "hang"].map((does) => ({ name: does, does })) });
    for (const name of ["ok", "fail", "hang"]) await rig.run(name);
    const jobsWith = async (status) => (await rig.engine.runs.list({ status, limit: 9 })).items.map((run) => run.job);
    expect(await Promise.all([undefined, "succeeded", "failed", "running"].map(jobsWith))).toEqual([
      ["hang", "fail", "ok"],
      ["ok"],
      ["fail"],
      ["hang"],
    ]);
    for (const id of ["", "aaaaaaaaaaaa-1", "x"])
      await expect(rig.get({ id })).rejects.toMatchObject({ kind: "notFound" });
  });
});

describe("secrets", () => {
  test("are on disk only encrypted, and a wrong key is refused without loss", async () => {
    const rig = await startRig();
    await rig.engine.secrets.save("TOKEN", new Secret("correct-horse-battery"));
    await rig.save({ does: "hang" });
    const [{ value }] = await rig.store.entries.all("secret");
    expect(`${value} ${Buffer.from(value, "base64")}`).not.toContain("horse");
    await rig.stop();

    await expect(rig.boot("2027-03-01T13:00:00Z", { secretKey: Buffer.alloc(32, 1) })).rejects.toThrow(
      'encrypted the secret "TOKEN"',
    );
    await rig.store.close();
    await rig.boot("2027-03-01T13:00:00Z");
    await rig.run();
    expect(rig.calls[0].context.scope.secrets.get("TOKEN").reveal()).toBe("correct-horse-battery");
    expect(JSON.stringify(rig.engine.secrets.list())).not.toContain("horse");
  });

  test("are masked in logs, reasons and outputs, with the job's literal credentials", async () => {
    const rig = await startRig();
    await rig.engine.secrets.save("TOKEN", new Secret("correct-horse"));
    await rig.engine.secrets.save("PIN", new Secret("4711"));
    await rig.engine.secrets.save("OTHER_PIN", new Secret("0815"));
    await rig.save({ action: { type: "command", run: "hang", env: { PIN: "" }, stdin: "typed-password" } });
    const run = await rig.run();
    const { log } = rig.calls[0].context;
    log.write("stdout", "a correct-");
    expect((await rig.engine.runs.readLog(run.id, 0)).unfinished).toBe("a ");
    log.write("stdout", "horse, 4711, 0815 and typed-password\n");
    await rig.finish(rig.calls[0], {
      succeeded: false,
      reason: "Bad correct-horse.",
      output: { token: "correct-horse" },
    });
    expect((await rig.engine.runs.readLog(run.id, 0)).blocks).toMatchObject([{ text: "a ***, ***, 0815 and ***" }]);
    expect(await rig.get(run)).toMatchObject({ reason: "Bad ***.", output: { token: "***" } });
    expect(rig.engine.mask("correct-horse")).toBe("***");
  });
});

describe("retention", () => {
  test("keeps the newest runs of each job, and its failures apart", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ does: "hang" }], settings: { keepRuns: 2, keepFailures: 1 } });
    for (const succeeded of [false, false, true, true, true]) {
      await rig.run();
      rig.calls.at(-1).context.log.note("a line");
      await rig.finish(rig.calls.at(-1), { succeeded });
    }
    await rig.run();
    await rig.pass(MINUTE);
    expect((await rig.runs()).map((run) => run.id)).toEqual([1, 3, 4, 5].map((index) => rig.calls[index].id));
    expect(await rig.store.logs.ofRuns([1])).toEqual([]);
    expect(await rig.store.logs.ofRuns([2])).toHaveLength(1);
  });

  test("keeps the newest of each job, however many batches the rest takes", async () => {
    const rig = await startRig();
    const matrix = { n: Array.from({ length: 600 }, (_, n) => n) };
    const jobs = [{ name: "a", matrix }, { name: "b", matrix, does: "fail" }, { name: "c" }];
    await rig.apply({ jobs, settings: { keepRuns: 3, keepFailures: 2, maxCommands: 2000 } });
    for (const name of ["a", "b", "c"]) await rig.run(name);
    await rig.pass(MINUTE);
    for (let turn = 0; turn < 5; turn++) await rig.pass();
    const kept = async (name) => (await rig.runs(name)).map((run) => run.params?.n);
    expect([await kept("a"), await kept("b"), await kept("c")]).toEqual([[597, 598, 599], [598, 599], [undefined]]);
  });

  test.each([
    [{ keepRuns: 1 }, { keepRuns: 5000 }],
    [{ keepRunsFor: "1m" }, { keepRunsFor: "30d" }],
  ])("stops when the limit %o is raised while it is at work", async (mistyped, meant) => {
    const rig = await startRig();
    const matrix = { n: Array.from({ length: 1000 }, (_, n) => n) };
    await rig.apply({ jobs: [{ matrix }], settings: { maxCommands: 2000 } });
    for (let firings = 0; firings < 2; firings++) await rig.run();
    await rig.engine.settings.change(mistyped);
    const retention = Object.getPrototypeOf(rig.store.retention);
    const { removeRuns } = retention;
    const removals = vi.spyOn(retention, "removeRuns").mockImplementationOnce(function (seqs) {
      rig.engine.settings.change(meant);
      return removeRuns.call(this, seqs);
    });
    onTestFinished(() => removals.mockRestore());
    rig.clock.block(2 * MINUTE);
    await rig.pass(2 * MINUTE);
    expect(await rig.runs()).toHaveLength(1600);
  });

  test("drops old runs before old failures, keeps a job's latest, and at last forgets a deleted job", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ does: "hang" }, { name: "deleted" }] });
    for (const succeeded of [true, false, true]) {
      await rig.run();
      await rig.finish(rig.calls.at(-1), { succeeded });
    }
    await rig.run("deleted");
    await rig.engine.jobs.remove("deleted");

    rig.clock.block(31 * DAY);
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["manual failed", "manual succeeded"]);
    await expect(rig.runs("deleted")).rejects.toMatchObject({ kind: "notFound" });
    rig.clock.block(150 * DAY);
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual(["manual succeeded"]);
  });

  test("counts skipped records too", async () => {
    const rig = await startRig();
    await rig.apply({ jobs: [{ schedules: [{ every: "10s" }] }], settings: { keepRuns: 3 } });
    await rig.engine.jobs.setPaused("job", true);
    await rig.pass(MINUTE);
    for (let edits = 0; edits < 6; edits++) {
      await rig.save({ schedules: [{ every: "10s" }], description: `${edits}` });
      await rig.pass(10_000);
    }
    expect((await rig.runs()).length).toBeLessThanOrEqual(4);
  });
});
