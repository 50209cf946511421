import fc from "fast-check";
import { expect, test } from "vitest";
import { styledTexts } from "../src/run/ansi.ts";
import { LogBuffer } from "../src/run/log-buffer.ts";

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

function page(first: number, last: number, text = range(first, last).join("\n")) {
  return {
    blocks: [{ firstLine: first, at: "2027-01-01T00:00:00.000Z", stream: "stdout" as const, text }],
    lastLine: last,
  };
}

const numbersIn = (buffer: LogBuffer) => buffer.lines.map((line) => line.number);

test("pages that overlap give each line once", () => {
  const steps = fc.array(fc.record({ back: fc.nat(10), length: fc.nat(10) }));
  fc.assert(
    fc.property(steps, (pages) => {
      const buffer = new LogBuffer();
      for (const { back, length } of pages) {
        const first = Math.max(1, buffer.lastLine + 1 - back);
        buffer.add(page(first, first + length));
      }
      expect(buffer.lines.map((line) => Number(line.text))).toEqual(range(1, buffer.lastLine));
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
  { head: 2, lines: 5, characters: 1000 },
  { head: 2, lines: 1000, characters: 8 },
])("past %o the head and the tail are kept", (bounds) => {
  const buffer = new LogBuffer(bounds);
  for (const each of [page(1, 40), page(41, 99)]) buffer.add(each);
  expect(numbersIn(buffer)).toEqual([1, 2, 97, 98, 99]);
});

test("a colour lasts over lines until it is reset", () => {
  const buffer = new LogBuffer();
  buffer.add(page(1, 4, "\u001b[31mone\ntwo\nthree\u001b[0m\nfour"));
  const colours = buffer.lines.map((line) => styledTexts(line.styles + line.text)[0]?.style.color);
  expect(colours).toEqual(["var(--ansi-red)", "var(--ansi-red)", "var(--ansi-red)", undefined]);
});

test("palette and true colours are drawn as they are", () => {
  const parts = styledTexts("\u001b[38;5;196ma\u001b[38;2;1;2;3mb");
  expect(parts.map((part) => part.style.color)).toEqual(["rgb(255, 0, 0)", "rgb(1, 2, 3)"]);
});
