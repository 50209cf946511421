import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inert, inertLine, inertOutput } from "../src/terminal/inert.ts";
import { Outlet } from "../src/terminal/outlet.ts";
import { asJson } from "../src/terminal/report.ts";
import { table } from "../src/terminal/table.ts";

const pieces = [
  "\x1b",
  "\x1b[",
  "\x1b]0;",
  "\x07",
  "\x9b",
  "\r",
  "\n",
  "\t",
  "\u202e",
  "\u2028",
  "2J",
  "31m",
  "ä",
  "\\",
];
const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
const OBEYED = /[^\P{Cc}\n\t]|[\u2028\u202e]/u;
const terminal = (columns: number) => new Outlet({ isTTY: true, columns, hasColors: () => false } as never);

test("no text comes out as something that a terminal obeys, and JSON still reads back", async () => {
  await fc.assert(
    fc.property(texts, (text) => {
      expect(inert(text)).not.toMatch(OBEYED);
      expect(inertLine(text)).not.toMatch(/\p{Cc}/u);
      expect(inertOutput(text, { keepColours: false })).not.toMatch(OBEYED);
      const withoutColours = inertOutput(text, { keepColours: true }).replace(/\p{Cc}\[\d*m/gu, "");
      expect(withoutColours).not.toMatch(OBEYED);
      expect(asJson({ text })).not.toMatch(OBEYED);
      expect(JSON.parse(asJson({ text }))).toEqual({ text });
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("a log keeps its colours on a terminal, and they end with the line", () => {
  expect(inertOutput("\x1b[2K\x1b[31mred", { keepColours: true })).toBe("\x1b[31mred\x1b[0m");
  expect(inertOutput("\x1b[2K\x1b[31mred", { keepColours: false })).toBe("red");
});

test("a table's columns line up, and the last one ends at the window's edge", () => {
  const rows = [
    ["backup", "two\nlines"],
    ["a", "x".repeat(50)],
  ];
  expect(table(["JOB", "REASON"], rows, terminal(40))).toEqual([
    "JOB     REASON",
    "backup  two lines",
    `a       ${"x".repeat(31)}…`,
  ]);
});
