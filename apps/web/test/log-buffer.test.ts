import * as fc from "fast-check";
import { expect, test } from "vitest";
import { styledTexts, stylesAfter } from "../src/run/ansi.ts";
import { LogBuffer } from "../src/run/log-buffer.ts";
import { errorLineOf, finding, placeOf } from "../src/run/log-finding.ts";

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function page(first: number, last: number, text = range(first, last).join("\n")) {
  return {
    blocks: [{ firstLine: first, at: "2027-01-01T00:00:00.000Z", stream: "stdout" as const, text }],
    lastLine: last,
  };
}

const numbersIn = (buffer: LogBuffer) =>
  buffer
    .sheets()
    .flat()
    .map((line) => line.number);

test("pages that overlap give each line once", async () => {
  const steps = fc.array(fc.record({ back: fc.nat(10), length: fc.nat(10) }));
  await fc.assert(
    fc.property(steps, (pages) => {
      const buffer = new LogBuffer();
      for (const { back, length } of pages) {
        const first = Math.max(1, buffer.lastLine + 1 - back);
        buffer.add(page(first, first + length));
      }
      expect(
        buffer
          .sheets()
          .flat()
          .map((line) => Number(line.text)),
      ).toEqual(range(1, buffer.lastLine));
    }),
    { seed: 1 },
  );
});

test("a stray page for an earlier view does not hide the beginning", () => {
  const buffer = new LogBuffer();
  for (const each of [page(50, 60), page(1, 3), page(4, 5)]) buffer.add(each);
  expect(numbersIn(buffer)).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  { linesPerSheet: 2, headSheets: 1, sheets: 3, characters: 1000 },
  { linesPerSheet: 2, headSheets: 1, sheets: 1000, characters: 8 },
])("past %o the head and the tail are kept", (bounds) => {
  const buffer = new LogBuffer(bounds);
  for (const each of [page(1, 40), page(41, 99)]) buffer.add(each);
  expect(numbersIn(buffer)).toEqual([1, 2, 97, 98, 99]);
});

test("a search of a log that grows and is trimmed finds what a plain reading does", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(9)), (lengths) => {
      const buffer = new LogBuffer({ linesPerSheet: 3, headSheets: 1, sheets: 5, characters: 1000 });
      const find = finding("1");
      for (const length of lengths) {
        buffer.add(page(buffer.lastLine + 1, buffer.lastLine + 1 + length));
        expect(find(buffer.sheets())).toEqual(numbersIn(buffer).filter((number) => String(number).includes("1")));
      }
    }),
    { seed: 1 },
  );
});

test("a line that was left out is stood for by the next", () => {
  const buffer = new LogBuffer();
  for (const each of [page(1, 20), page(90, 99)]) buffer.add(each);
  expect([3, 50, 100].map((line) => placeOf(buffer.sheets(), line)?.number)).toEqual([3, 90, undefined]);
});

test.each([
  [2, "stderr slow", "stdout ERROR: no table", "stderr cleaning up"],
  [1, "stderr \u001b[31mTypeError\u001b[0m: no", "stderr     at fail (job.js:1)"],
  [3, "stderr Traceback:", 'stderr   File "error.py"', "stderr KeyError: 'id'"],
  [1, "stderr No space left", "stdout 0 failed, no error"],
  [3, "stderr fatal: first", "belfry Attempt 2", "stdout gave up", "stdout  "],
  [2, "belfry GET http://shop.test/error", "belfry 502 Bad Gateway, 0 bytes"],
])("the error is line %i of %j, %j", (expected, ...lines) => {
  const sheet = lines.map((line, index) => ({ number: index + 1, stream: line.slice(0, 6), text: line.slice(7) }));
  expect(errorLineOf([sheet])).toBe(expected);
});

test("a colour that follows a line's reset lasts", () => {
  expect(stylesAfter("\u001b[1m", "a\u001b[0m b\u001b[32m c")).toBe("\u001b[0m\u001b[32m");
  expect(stylesAfter("\u001b[1m", "a\u001b[32m b\u001b[0m c")).toBe("");
});

test("a colour lasts over lines until it is reset", () => {
  const buffer = new LogBuffer();
  buffer.add(page(1, 4, "\u001b[31mone\ntwo\nthree\u001b[0m\nfour"));
  const colours = buffer
    .sheets()
    .flat()
    .map((line) => styledTexts(line.styles + line.text)[0]?.style.color);
  expect(colours).toEqual(["var(--ansi-red)", "var(--ansi-red)", "var(--ansi-red)", undefined]);
});

test("palette and true colours are drawn as they are", () => {
  const parts = styledTexts("\u001b[38;5;196ma\u001b[38;2;1;2;3mb");
  expect(parts.map((part) => part.style.color)).toEqual(["rgb(255, 0, 0)", "rgb(1, 2, 3)"]);
});
