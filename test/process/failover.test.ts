import { expect, test } from "vitest";
import { LONGER_THAN_A_LEASE } from "../support/cluster.ts";
import { failoverTrial } from "./trials/failover.ts";

const STACK_TRACE = /^\s+at .+:\d+:\d+/m;

test("three nodes keep one verdict for every slot through lost nodes and a lost database", {
  timeout: 300_000,
}, async () => {
  const { breaches, runs, rounds, calls, output } = await failoverTrial([
    { kind: "kill", victim: "primary", atMs: 20 },
    { kind: "freeze", victim: "standby", atMs: 10 },
    { kind: "freeze in a transaction", victim: "primary", atMs: 0 },
    { kind: "restart PostgreSQL", downMs: 0, atMs: 15 },
    { kind: "crash PostgreSQL", downMs: 0, atMs: 25 },
    { kind: "crash PostgreSQL", downMs: LONGER_THAN_A_LEASE, atMs: 500 },
  ]);
  expect(breaches).toEqual([]);
  expect(output).not.toMatch(STACK_TRACE);

  for (const { node, struckAt, settledMs } of rounds.flatMap(({ takeover }) => takeover ?? [])) {
    // The others did not wait for the lease to run out.
    const meanwhile = calls.filter(
      ({ query, arrivedAt }) => Date.parse(query.slot) > struckAt && arrivedAt < struckAt + settledMs,
    );
    expect(meanwhile.some(({ query }) => query.job.startsWith("any-") && query.node !== node)).toBe(true);
  }
  // The faults did strike runs in flight, under both policies.
  expect(runs.some(({ status }) => status === "interrupted")).toBe(true);
  expect(runs.some(({ status, attempts }) => status === "succeeded" && attempts > 1)).toBe(true);
});
