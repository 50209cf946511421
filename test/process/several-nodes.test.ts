import { describe, type TestContext, test } from "vitest";
import { LONGER_THAN_A_LEASE, startCluster } from "../support/cluster.ts";
import { queryOnce } from "../support/postgres.ts";
import { allRuns, endOfRun, eventually } from "../support/runs.ts";
import { type Answer, startWitness } from "../support/witness.ts";
import { ABSENT_STANDBY, holdClaim } from "./trials/held-claim.ts";

const EVERY_SECOND = [{ cron: "* * * * * *" }];

async function twoNodes({ onTestFinished }: TestContext, answer?: Answer) {
  const witness = await startWitness(answer);
  const cluster = await startCluster(["one", "two"], { postgresSettings: ABSENT_STANDBY });
  onTestFinished(async () => {
    await witness.close();
    await cluster.dispose();
  });
  const action = { type: "http", url: `${witness.url}/?node={{ run.node }}&slot={{ run.slot }}` };
  return { cluster, witness, action, otherThan: (name: string) => cluster.node(name === "one" ? "two" : "one") };
}

test("nodes that start together on an empty database make one installation", async ({ expect, onTestFinished }) => {
  const cluster = await startCluster(["a", "b", "c", "d"]);
  onTestFinished(cluster.dispose);
  expect(await queryOnce(cluster.postgres.url, 'select "format" from "belfryFormat"')).toHaveLength(1);
  await cluster.node("d").api("PUT", "/api/jobs/shared", { action: { type: "command", run: "true" } });
  for (const name of cluster.names) {
    const roster = await cluster.roster(name);
    expect(roster).toMatchObject(cluster.names.map((name) => ({ name, state: "up" })));
    expect(roster.filter(({ primary }) => primary)).toHaveLength(1);
    expect(await cluster.node(name).api("GET", "/api/jobs/shared")).toMatchObject({ revision: 1 });
  }
});

// These spend their time waiting for leases.
describe.concurrent("two nodes", () => {
  test("a run outlasts its lease and the other node's restarts: it is executed once, and none overlaps", async (context) => {
    const { expect } = context;
    const held: (() => void)[] = [];
    const { cluster, witness, action, otherThan } = await twoNodes(context, (_, response) => {
      held.push(() => response.end());
    });
    await cluster
      .node()
      .api("PUT", "/api/jobs/long", { action, schedules: EVERY_SECOND, timeout: "10m", onCrash: "rerun" });
    const [{ query, headers }] = await witness.waitForCalls(1);
    const other = otherThan(query.node);
    await other.restart("SIGTERM");
    await other.restart("SIGKILL");
    const longPast = Date.parse(query.slot) + LONGER_THAN_A_LEASE;
    await eventually("slots to be skipped for longer than a lease", async () =>
      (await allRuns(other)).some(({ status, lastSlot }) => status === "skipped" && Date.parse(lastSlot) > longPast),
    );
    expect(witness.calls).toHaveLength(1);
    held[0]();
    const run = await endOfRun(other, headers["idempotency-key"] as string);
    expect(run).toMatchObject({ status: "succeeded", attempts: 1, node: query.node });
  });

  test.for([
    { onCrash: "rerun", node: "primary", ending: { status: "succeeded", attempts: 2 }, executions: 1 },
    { onCrash: "report", node: "any", ending: { status: "interrupted", attempts: 1 }, executions: 0 },
  ])("a node dies between a claim and its start, and the $onCrash job goes on", async (row, context) => {
    const { expect } = context;
    const { cluster, witness, action, otherThan } = await twoNodes(context);
    const job = { action, schedules: EVERY_SECOND, onCrash: row.onCrash, node: row.node };
    const claimant = await holdClaim(cluster.postgres.url, () => cluster.node().api("PUT", "/api/jobs/tick", job));
    await cluster.node(claimant).kill();
    expect(witness.calls).toEqual([]);

    await witness.waitForCalls(2);
    const { id } = (await allRuns(otherThan(claimant))).at(-1);
    expect(await endOfRun(otherThan(claimant), id)).toMatchObject(row.ending);
    expect(witness.calls.filter(({ headers }) => headers["idempotency-key"] === id)).toHaveLength(row.executions);
  });

  test("the database dies between a claim and its start, and the run is executed once", async (context) => {
    const { expect } = context;
    const { cluster, witness, action } = await twoNodes(context);
    const job = { action, schedules: EVERY_SECOND };
    await holdClaim(cluster.postgres.url, () => cluster.node().api("PUT", "/api/jobs/tick", job));
    const crashedAt = Date.now();
    await cluster.postgres.stop({ crash: true });
    expect(witness.calls).toEqual([]);
    await cluster.postgres.start();

    await witness.waitForCalls(2);
    const { id, slot } = (await allRuns(cluster.node())).at(-1);
    expect(Date.parse(slot)).toBeLessThanOrEqual(crashedAt);
    expect(await endOfRun(cluster.node(), id)).toMatchObject({ status: "succeeded", attempts: 1 });
    expect(witness.calls.filter(({ query }) => query.slot === slot)).toHaveLength(1);
  });
});
