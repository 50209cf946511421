import { expect, test } from "vitest";
import { type AuditedJob, type AuditedRun, audit, type Sighting } from "./trials/audit.ts";

// The crash test is worth only as much as its audit, so the audit is shown each fault that it must find.

const at = (second: number) => new Date(second * 1000).toISOString();
const ran = {
  id: "a",
  job: "j",
  status: "succeeded",
  slot: at(1),
  lastSlot: null,
  count: 1,
  attempts: 1,
  reason: null,
  node: "one",
};
const gap = {
  ...ran,
  id: "b",
  status: "missed",
  slot: at(2),
  lastSlot: at(3),
  count: 2,
  attempts: 0,
  reason: "Down.",
  node: null,
};
const seen = { job: "j", slot: at(1), runId: "a", node: "one" };

function breaches({ job = {}, runs = [ran, gap] as object[], sightings = [seen] as Sighting[] }) {
  const jobs: AuditedJob[] = [{ name: "j", onCrash: "report", missed: "once", overlap: "skip", node: "any", ...job }];
  return audit({
    jobs,
    runs: runs as AuditedRun[],
    sightings,
    firstSlot: 1000,
    lastSlot: 3000,
    presentAt: () => ["one", "two"],
  });
}

test("a sound history passes", () => {
  expect(breaches({})).toEqual([]);
  const rerun = { job: { onCrash: "rerun" }, runs: [{ ...ran, attempts: 2 }, gap], sightings: [seen, seen] };
  expect(breaches(rerun)).toEqual([]);
});

test.each([
  ["has 0 records", { runs: [gap] }],
  ["has 2 records", { runs: [ran, gap, { ...ran, slot: at(3) }] }],
  ["that counts 3", { runs: [ran, { ...gap, count: 3 }] }],
  ["with no reason", { runs: [ran, { ...gap, reason: null }] }],
  ["never executed", { sightings: [] }],
  ["was executed 2 times", { runs: [{ ...ran, attempts: 2 }, gap], sightings: [seen, seen] }],
  ["in 0 recorded attempts", { sightings: [seen, { ...seen, slot: at(2), runId: "b" }] }],
  ["not its run's", { sightings: [{ ...seen, runId: "other" }] }],
  ["ended as interrupted", { job: { onCrash: "rerun" }, runs: [{ ...ran, status: "interrupted" }, gap] }],
  ["ended as missed", { job: { missed: "all" } }],
  ["not a slot of its schedule", { sightings: [seen, { ...seen, slot: at(0) }] }],
])("it finds: %s", (sentence, evidence) => {
  expect(breaches(evidence)).toContainEqual(expect.stringContaining(sentence));
});

const ranOnTwo = { ...ran, id: "c", node: "two" };
const seenOnTwo = { ...seen, runId: "c", node: "two" };
const onAll = { job: { node: "all" }, runs: [ran, ranOnTwo, gap], sightings: [seen, seenOnTwo] };

test("a sound history of a job for all nodes passes", () => {
  expect(breaches(onAll)).toEqual([]);
  const skipped = { ...ranOnTwo, status: "skipped", attempts: 0, reason: "Busy.", node: null };
  expect(breaches({ ...onAll, runs: [ran, skipped, gap], sightings: [seen] })).toEqual([]);
});

test.each([
  ["has 0 records", { runs: [gap], sightings: [] }],
  ["has 2 records", { runs: [ran, ranOnTwo, gap, { ...ran, slot: at(3) }] }],
  ["lacks a record for one of two", { runs: [ran, gap], sightings: [seen] }],
  ["two records for one node", { runs: [ran, ranOnTwo, ranOnTwo, gap] }],
  ["on three, which has no run", { sightings: [seen, seenOnTwo, { ...seen, node: "three" }] }],
  ["was executed 2 times", { sightings: [seen, seenOnTwo, seenOnTwo] }],
  ["never executed", { sightings: [seen] }],
])("for all nodes it finds: %s", (sentence, evidence) => {
  expect(breaches({ ...onAll, ...evidence })).toContainEqual(expect.stringContaining(sentence));
});
