import { expect, test } from "vitest";
import { cutAfter, quote } from "../src/wording.ts";

test.each([
  ["abc", "abc"],
  ["abcd", "abc…"],
  ["a🔔b", "a🔔…"],
  ["ab🔔", "ab…"],
])("%s, cut after 3, is %s", (text, cut) => {
  expect(cutAfter(text, 3)).toBe(cut);
});

test("a long value is quoted without half a character", () => {
  expect(quote(`${"a".repeat(79)}🔔`)).toBe(`"${"a".repeat(79)}…"`);
});
