import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FeedBuffer, rowsFrom } from "../src/feed/feed-buffer.ts";

const entry = (number: number) => ({
  at: new Date(number * 1000).toISOString(),
  level: number % 5 ? "info" : "error",
  text: String(number),
  run: number % 2 ? { id: "a", job: "job", line: number } : undefined,
});
const entries = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, n) => entry(first + n));
const textsOf = (rows) => rows.map((row) => row.gap ?? row.text);

test("whatever is sent again, the latest entries since the clearing are held, each once and in order", async () => {
  const steps = fc.array(fc.record({ back: fc.nat(30), ahead: fc.nat(8), clears: fc.boolean() }));
  await fc.assert(
    fc.property(steps, (batches) => {
      const buffer = new FeedBuffer(10);
      let [last, cleared] = [0, 0];
      for (const { back, ahead, clears } of batches) {
        buffer.add(entries(Math.max(1, last + 1 - back), last + ahead));
        last += ahead;
        expect(textsOf(buffer.rows)).toEqual(textsOf(entries(cleared + 1, last).slice(-10)));
        if (!clears) continue;
        buffer.clear();
        cleared = last;
      }
    }),
    { seed: 1 },
  );
});

test("a gap stands before the entries that it came with, and is shown once between two rows", () => {
  const buffer = new FeedBuffer();
  buffer.add(entries(5, 6));
  buffer.add(entries(7, 7), "thinned");
  buffer.add(entries(9, 10), "thinned");
  for (let times = 0; times < 3; times++) buffer.add([], "disconnected");
  expect(textsOf(buffer.rows)).toEqual(["5", "6", "thinned", "7", "thinned", "9", "10", "disconnected"]);
  expect(textsOf(rowsFrom("warn", buffer.rows))).toEqual(["5", "thinned", "10", "disconnected"]);
});
