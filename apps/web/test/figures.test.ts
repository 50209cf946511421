import { expect, test } from "vitest";
import { percentile, tally } from "../src/job/figures.ts";

const records = (counts: object) => Object.entries(counts).map(([status, count]) => ({ status, count }));

test("only runs with a verdict count for the success rate, and one failure is never rounded away", () => {
  const counts = { succeeded: 999, timedOut: 1, cancelled: 5, running: 1, skipped: 40, missed: 3 };
  expect(tally(records(counts))).toEqual({
    succeeded: 999,
    judged: 1000,
    percent: 99,
    cancelled: 5,
    skipped: 40,
    missed: 3,
  });
  expect(tally(records({ skipped: 2 })).percent).toBeNull();
});

test("a percentile is one of the values", () => {
  expect([0.5, 0.95].map((share) => percentile([100, 9, 20], share))).toEqual([20, 100]);
});
