import { expect, test } from "vitest";
import { crashTrial } from "./trials/crashes.ts";

test("every slot keeps exactly one verdict through SIGKILL at random moments", { timeout: 120_000 }, async () => {
  const { breaches, runs, integrity } = await crashTrial(1, 5);
  expect(breaches).toEqual([]);
  expect(integrity).toBe("ok");
  // The kills did strike runs in flight, under both policies.
  expect(runs.some(({ status }) => status === "interrupted")).toBe(true);
  expect(runs.some(({ status, attempts }) => status === "succeeded" && attempts > 1)).toBe(true);
});
