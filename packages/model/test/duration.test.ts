import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatDuration, parseDuration, Refusal } from "../src/index.ts";

test.each([
  ["90s", 90_000],
  ["1h30m", 5_400_000],
  ["40d", 3_456_000_000],
  ["2 minutes", 120_000],
  [" 1 Hour and 5 mins ", 3_900_000],
  ["1h, 30m", 5_400_000],
  ["1.5h", 5_400_000],
  ["250ms", 250],
  ["2w", 1_209_600_000],
  ["0s", 0],
])("%j is %d ms", (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test.each([
  ["90", "a number and a unit"],
  ["", "a number and a unit"],
  ["1h30", "a number and a unit"],
  ["-5m", "a number and a unit"],
  ["1,5h", "a number and a unit"],
  ["1M", "minutes or months"],
  ["2 months", "no fixed length"],
  ["30m1h", "the largest first"],
  ["999999d", "the longest"],
])("%j is refused", (text, remedy) => {
  expect(() => parseDuration(text)).toThrow(remedy);
});

test("a formatted duration reads back", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e12 }), (ms) => parseDuration(formatDuration(ms)) === ms),
    { seed: 1 },
  );
});

test("any text gives a number or a refusal", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."0159. ,-smhdwMe", "and", "min") });
  const check = (typed) => {
    try {
      return Number.isSafeInteger(parseDuration(typed));
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  await fc.assert(fc.property(text, check), { seed: 1, numRuns: 3000 });
});
