import { DAY, MINUTE, Refusal, SECOND, Secret } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { queryOnce } from "../../../../test/support/postgres.ts";
import { minutely, startRig, timeOf } from "../rig.ts";

/** Nodes on one database, each with its own clock, so that one can stand still while the others go on. */
async function startCluster(names = ["a", "b"], optionsOf = {}) {
  const options = (name) => ({ node: name, leaseMs: 12 * SECOND, ...optionsOf[name] });
  const first = await startRig(undefined, options(names[0]));
  const cluster = { [names[0]]: first, calls: first.calls, awake: new Set([first]) } as any;
  const now = () => new Date([...cluster.awake][0].clock.now()).toISOString();

  cluster.add = async (name, more = {}) => {
    cluster[name] = await first.another(now(), { ...options(name), ...more });
    cluster.awake.add(cluster[name]);
  };
  /** Leases go by the database's clock, which a test cannot move; so it makes them older instead. */
  cluster.pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await queryOnce(first.database.location, 'update "nodes" set "seenAt" = "seenAt" - 1000');
      await Promise.all([...cluster.awake].map((node) => node.pass(SECOND)));
    }
  };
  cluster.freeze = (node) => cluster.awake.delete(node);
  cluster.thaw = (node) => {
    node.clock.block(Date.parse(now()) - node.clock.now());
    cluster.awake.add(node);
  };
  cluster.kill = async (node) => {
    cluster.freeze(node);
    await node.crash();
  };
  cluster.states = async () =>
    (await [...cluster.awake][0].engine.nodes.list()).map(
      ({ name, state, primary }) => `${name} ${state}${primary ? " primary" : ""}`,
    );
  for (const name of names.slice(1)) await cluster.add(name);
  return cluster;
}

const everySecond = [{ cron: "* * * * * *" }];
const nodesOf = (calls, job = "job") => calls.filter((call) => call.job === job).map((call) => call.node);

describe("where a run goes", () => {
  test("any, primary, all and a name", async () => {
    const cluster = await startCluster(["a", "b", "c"]);
    await cluster.c.apply({
      jobs: ["any", "primary", "all", "b"].map((node) => ({ name: node, node, schedules: [{ cron: "2 * * * * *" }] })),
    });
    await cluster.pass(4);
    expect(nodesOf(cluster.calls, "any")).toHaveLength(1);
    expect(nodesOf(cluster.calls, "primary")).toEqual(["a"]);
    expect(nodesOf(cluster.calls, "all").sort()).toEqual(["a", "b", "c"]);
    expect(nodesOf(cluster.calls, "b")).toEqual(["b"]);
  });

  test("nodes that race for a herd run each slot once", async () => {
    const cluster = await startCluster(["a", "b", "c"]);
    await cluster.a.apply({
      jobs: Array.from({ length: 700 }, (_, index) => ({
        name: `job${index}`,
        schedules: [{ cron: "1,3 * * * * *" }],
      })),
    });
    await cluster.pass(5);
    expect(cluster.calls).toHaveLength(1400);
    expect(new Set(cluster.calls.map((call) => `${call.job} ${call.slot}`)).size).toBe(1400);
  });

  test("a node serves only the queues that it was told to", async () => {
    const cluster = await startCluster(["a", "b"], { a: { queues: ["default"] }, b: { queues: ["heavy"] } });
    await cluster.a.apply({
      queues: [{ name: "heavy" }, { name: "odd" }],
      jobs: [{ queue: "heavy" }, { name: "odd", queue: "odd" }],
    });
    await cluster.a.run();
    await cluster.pass(2);
    expect(nodesOf(cluster.calls)).toEqual(["b"]);
    expect((await cluster.a.run("odd")).reason).toBe('It waits for a node that serves the queue "odd".');
  });

  test("a run for a node that is away waits, says so, does not pile up, and runs on its return", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "b", overlap: "allow", schedules: [{ cron: "1-4 * * * * *" }] });
    cluster.freeze(cluster.b);
    await cluster.b.stop();
    await cluster.pass(5);
    expect(await cluster.a.story()).toEqual(["12:00:01 queued", "12:00:02-12:00:04 skipped x3"]);
    expect((await cluster.a.runs())[0].reason).toBe('It waits for the node "b", which is stopped.');
    await cluster.add("b");
    expect(nodesOf(cluster.calls)).toEqual(["b"]);
  });

  test("a start-up schedule fires with the first node, or with each that it is for", async () => {
    const cluster = await startCluster(["a"]);
    await cluster.a.apply({
      jobs: ["any", "all", "b"].map((node) => ({ name: node, node, schedules: [{ startup: true }] })),
    });
    await cluster.a.stop();
    await cluster.a.boot("2027-03-01T12:00:00Z", { node: "a", leaseMs: 12 * SECOND });
    await cluster.add("b");
    expect(cluster.calls.map((call) => `${call.job} on ${call.node}`).sort()).toEqual([
      "all on a",
      "all on b",
      "any on a",
      "b on b",
    ]);
  });
});

describe("limits across nodes", () => {
  test("overlap holds while another node restarts", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ does: "hang", node: "a", schedules: everySecond });
    await cluster.pass(2);
    await cluster.kill(cluster.b);
    await cluster.add("b");
    await cluster.pass(2);
    await expect(cluster.b.run()).rejects.toMatchObject({ kind: "conflict" });
    expect(await cluster.b.story()).toEqual(["12:00:01 running", "12:00:02-12:00:04 skipped x3"]);
  });

  test("a queue's concurrency and rate count every node", async () => {
    const cluster = await startCluster(["a", "b", "c"]);
    const schedules = [{ cron: "1 * * * * *" }];
    await cluster.a.apply({
      queues: [
        { name: "narrow", concurrency: 2 },
        { name: "slow", rate: { limit: 2, per: "1h" } },
      ],
      jobs: ["narrow", "slow"].map((queue) => ({
        name: queue,
        queue,
        does: "hang",
        node: "all",
        matrix: { n: [1, 2] },
        schedules,
      })),
    });
    await cluster.pass(4);
    expect([nodesOf(cluster.calls, "narrow").length, nodesOf(cluster.calls, "slow").length]).toEqual([2, 2]);
  });

  test("strict order waits for the node whose turn it is", async () => {
    const cluster = await startCluster();
    await cluster.a.apply({
      queues: [{ name: "q", concurrency: 1 }],
      jobs: ["b", "a"].map((node) => ({ name: node, node, queue: "q" })),
    });
    await cluster.a.engine.queues.setPaused("q", true);
    for (const name of ["b", "a"]) await cluster.a.run(name);
    await cluster.a.engine.queues.setPaused("q", false);
    await cluster.pass(3);
    expect(cluster.calls.map((call) => call.node)).toEqual(["b", "a"]);
  });
});

describe("any node serves everything", () => {
  test("cancel, logs and changes of a run elsewhere, with every notification lost", async () => {
    const cluster = await startCluster();
    for (const { store } of [cluster.a, cluster.b]) store.sharing.listeners.length = 0;
    await cluster.a.save({ does: "hang", node: "b", retry: { attempts: 2 } });
    const run = await cluster.a.run();
    await cluster.pass(1);

    const seen = { changes: [], wakings: 0 };
    await cluster.pass(1);
    cluster.a.engine.onChange((touched) => seen.changes.push(touched));
    cluster.a.engine.runs.onLog(run.id, () => seen.wakings++);
    cluster.calls[0].context.log.write("stdout", "from b\n");
    await cluster.pass(2);
    expect(seen.wakings).toBeGreaterThan(0);
    expect((await cluster.a.engine.runs.readLog(run.id, 0)).blocks).toMatchObject([{ text: "from b" }]);

    await cluster.a.engine.runs.cancel(run.id);
    seen.changes.length = 0;
    await cluster.pass(2);
    expect(await cluster.a.get(run)).toMatchObject({ status: "cancelled", node: "b", attempts: 1 });
    expect(seen.changes).toContainEqual({ jobs: ["job"], runs: [run.id], instance: false });
  });

  test("a notification wakes a node without waiting for its heartbeat", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "b" });
    const started = new Promise((resolve) =>
      cluster.b.engine.onChange(() => cluster.calls.length > 0 && resolve(true)),
    );
    await cluster.a.run();
    await started;
    expect(nodesOf(cluster.calls)).toEqual(["b"]);
  });

  test("a secret or a pause holds on every node from its commit", async () => {
    const cluster = await startCluster();
    cluster.b.store.sharing.listeners.length = 0;
    await cluster.a.engine.secrets.save("TOKEN", new Secret("correct-horse"));
    await cluster.b.engine.refresh();
    expect(cluster.b.engine.mask("correct-horse")).toBe("***");
    await cluster.a.save({ schedules: everySecond });
    await cluster.a.engine.setPaused(true);
    cluster.freeze(cluster.a);
    await cluster.pass(2);
    expect(await cluster.b.story()).toEqual(["12:00:01-12:00:02 skipped x2"]);
  });
});

describe("a lost node", () => {
  test("a long run outlasts many leases and is executed once", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ does: "hang", onCrash: "rerun" });
    await cluster.a.run();
    await cluster.pass(40);
    expect(cluster.calls).toMatchObject([{ stops: [] }]);
  });

  test("the primary is replaced within 10 s, its runs are settled within 15 s, and no slot falls into the gap", async () => {
    const cluster = await startCluster();
    await cluster.a.apply({
      jobs: [
        { name: "report", does: "hang", node: "primary" },
        { name: "rerun", does: "hang", node: "primary", onCrash: "rerun" },
        { name: "tick", schedules: everySecond },
        { name: "chore", node: "primary", schedules: [{ cron: "7 * * * * *" }] },
      ],
    });
    for (const name of ["report", "rerun"]) await cluster.a.run(name);
    await cluster.pass(4);
    await cluster.kill(cluster.a);
    await cluster.pass(9);
    expect(await cluster.states()).toContain("b up primary");
    await cluster.pass(5);

    expect(await cluster.states()).toEqual(["a lost", "b up primary"]);
    expect(await cluster.b.runs("report")).toMatchObject([
      { status: "interrupted", reason: expect.stringContaining('The node "a" was lost') },
    ]);
    expect(nodesOf(cluster.calls, "rerun")).toEqual(["a", "b"]);
    expect(nodesOf(cluster.calls, "chore")).toEqual(["b"]);
    expect(nodesOf(cluster.calls, "tick")).toHaveLength(18);
  });

  test("a node frozen past its lease can neither settle nor go on with what was taken, and joins again", async () => {
    const cluster = await startCluster();
    await cluster.a.apply({
      jobs: ["ends", "goes-on"].map((name) => ({ name, does: "deaf", onCrash: "rerun", node: "primary" })),
    });
    for (const name of ["ends", "goes-on"]) await cluster.a.run(name);
    const [ends, goesOn] = cluster.calls;
    cluster.freeze(cluster.a);
    await cluster.pass(15);

    ends.context.log.write("stdout", "too late\n");
    ends.finish();
    cluster.thaw(cluster.a);
    await cluster.pass(3);
    expect(goesOn.stops).toContain("kill");
    expect(await cluster.b.get(ends)).toMatchObject({ status: "running", node: "b", attempts: 2 });
    expect(JSON.stringify(await cluster.b.engine.runs.readLog(ends.id, 0))).not.toContain("too late");
    expect(await cluster.states()).toEqual(["a up", "b up primary"]);
    expect(cluster.a.engine.status().alarm).toBeNull();
    expect(cluster.calls).toHaveLength(4);
  });

  test("a node frozen between a claim and its start does not start", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ does: "hang", node: "a", schedules: [{ cron: "1 * * * * *" }] });
    cluster.freeze(cluster.b);
    const { store, clock } = cluster.a;
    const { transact } = store;
    store.transact = async (...args) => {
      const result = await transact(...args);
      if ((await store.runs.runningOn(["a"])).length === 0) return result;
      store.transact = transact;
      clock.block(11 * SECOND);
      return result;
    };
    await clock.advance(SECOND);
    await cluster.pass(2);
    // Nobody took the run meanwhile, so the claim is undone and made afresh.
    expect(await cluster.a.runs()).toMatchObject([{ attempts: 1, status: "running" }]);
    expect((await cluster.a.runs())[0].lateMs).toBeGreaterThanOrEqual(11 * SECOND);
    expect(cluster.calls).toHaveLength(1);
  });

  test("a node that cannot renew stops its work, and recovers unaided", async () => {
    const cluster = await startCluster(["a"]);
    await cluster.a.apply({ jobs: [{ does: "deaf" }, { name: "tick", schedules: [{ cron: "14 * * * * *" }] }] });
    await cluster.a.run();
    const { nodes } = cluster.a.store;
    const { renew } = nodes;
    nodes.renew = () => Promise.reject(new Refusal("unavailable", "PostgreSQL is gone."));
    await cluster.pass(11);
    expect(cluster.calls[0].stops).toEqual(["kill"]);
    expect(cluster.a.engine.status().alarm).not.toBeNull();
    nodes.renew = renew;
    await cluster.pass(4);
    expect(await cluster.a.runs()).toMatchObject([
      { status: "interrupted", reason: expect.stringContaining("could not renew") },
    ]);
    expect(await cluster.a.story("tick")).toEqual(["12:00:14 succeeded"]);
  });

  test("a fixed delay on all nodes goes on without it", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "all", schedules: [{ every: "2s", afterFinish: true }] });
    await cluster.kill(cluster.b);
    await cluster.pass(8);
    expect(nodesOf(cluster.calls)).toEqual(["a", "a", "a", "a"]);
  });

  test("on its return it ends what it left running, by trace alone", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ does: "hang", node: "b" });
    await cluster.b.run();
    cluster.calls[0].context.leaveTrace("group 12");
    await cluster.pass(1);
    await cluster.kill(cluster.b);
    await cluster.pass(14);
    await cluster.add("b");
    expect(cluster.a.reclaimed.at(-1)).toEqual({ runId: null, trace: "group 12" });
  });

  test("its run that never started is run again for it alone", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "all", matrix: { to: ["ops@a"] } });
    await cluster.kill(cluster.b);
    await cluster.a.run();
    const { id } = (await cluster.a.runs()).find(({ status }) => status === "queued");
    await cluster.a.engine.runs.cancel(id);
    expect((await cluster.a.engine.runs.rerun(id)).runs).toHaveLength(1);
    await cluster.pass(1);
    expect(await cluster.a.story()).toEqual(["manual succeeded", "manual cancelled", "manual queued"]);
  });

  test("a day later it is forgotten, with the runs that were made for it as one of all", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "all" });
    await cluster.kill(cluster.b);
    await cluster.a.run();
    await queryOnce(cluster.a.database.location, `update "nodes" set "seenAt" = "seenAt" - ${DAY} where "name" = 'b'`);
    await cluster.pass(6);
    expect(await cluster.states()).toEqual(["a up primary"]);
    expect(await cluster.a.story()).toEqual(["manual succeeded", "manual skipped"]);
  });
});

describe("joining and leaving", () => {
  test("another secret key is refused, and told why", async () => {
    const cluster = await startCluster(["a"]);
    await expect(cluster.add("b", { secretKey: Buffer.alloc(32, 9) })).rejects.toThrow(
      'secret key differs from that of the node "a"',
    );
    expect(await cluster.states()).toEqual(["a up primary"]);
  });

  test("a node that hears of a change while it is starting still runs jobs", async () => {
    const cluster = await startCluster(["a"]);
    await cluster.a.save({ node: "b", schedules: everySecond });
    let isJoining = true;
    const joined = cluster.add("b").finally(() => (isJoining = false));
    for (let changes = 0; isJoining && changes < 100; changes++) await cluster.a.engine.vars.save("noise", "again");
    await joined;
    await cluster.pass(2);
    expect(nodesOf(cluster.calls)).toEqual(["b", "b"]);
  });

  test("a name that is in use is refused", async () => {
    const cluster = await startCluster(["a"]);
    const twin = await cluster.a.another();
    const outcome = twin
      .boot("2027-03-01T12:00:00Z", { node: "a", leaseMs: 12 * SECOND })
      .catch((error) => error.message);
    let message;
    void outcome.then((text) => (message = text));
    while (!message) await Promise.all([cluster.a.pass(SECOND), twin.pass(SECOND)]);
    expect(message).toContain('A node named "a" is already running');
  });

  test("a drained node finishes its runs, starts none, and hands on the primary's part", async () => {
    const cluster = await startCluster();
    await cluster.a.apply({
      jobs: [
        { does: "hang", node: "a" },
        { name: "tick", node: "all", schedules: everySecond },
      ],
    });
    await cluster.a.run();
    expect(await cluster.b.engine.nodes.setDraining("a", true)).toMatchObject({
      state: "draining",
      primary: false,
      running: 1,
    });
    await cluster.pass(3);
    await cluster.a.finish(cluster.calls[0]);
    expect(await cluster.b.story()).toEqual(["manual succeeded"]);
    expect(new Set(nodesOf(cluster.calls, "tick"))).toEqual(new Set(["b"]));
    await cluster.b.engine.nodes.setDraining("a", false);
    await cluster.pass(2);
    expect(nodesOf(cluster.calls, "tick")).toContain("a");
  });

  test("a node that stops hands over at once", async () => {
    const cluster = await startCluster();
    await cluster.a.save({ node: "primary", schedules: minutely });
    cluster.freeze(cluster.a);
    await cluster.a.stop();
    expect(await cluster.states()).toEqual(["a stopped", "b up primary"]);
    await cluster.b.pass(MINUTE);
    expect(cluster.calls.map((call) => [call.node, timeOf(call.slot)])).toEqual([["b", "12:01:00"]]);
    await cluster.b.engine.nodes.remove("a");
    await expect(cluster.b.engine.nodes.remove("b")).rejects.toThrow("Stop it first");
  });
});
