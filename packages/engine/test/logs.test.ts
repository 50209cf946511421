import { SECOND } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LONGEST_LINE, TerminalLines } from "../src/logs/terminal-lines.ts";
import { startRig } from "./rig.ts";

async function running(bundle = {}, job = {}) {
  const rig = await startRig();
  await rig.apply({ jobs: [{ does: "hang", ...job }], ...bundle });
  const { id } = await rig.run();
  /** Every line past `after`, as [number, text]. */
  rig.lines = async (after = 0) => {
    const page = await rig.engine.runs.readLog(id, after);
    const lines = page.blocks.flatMap(({ firstLine, text }) =>
      text.split("\n").map((line, index) => [firstLine + index, line]),
    );
    return page.more ? [...lines, ...(await rig.lines(page.lastLine))] : lines;
  };
  return Object.assign(rig, { id, log: rig.calls[0].context.log });
}

function shown(...chunks) {
  const lines = new TerminalLines();
  return [...chunks.flatMap((chunk) => lines.push(chunk)), ...lines.end()].join("\n");
}

test.each([
  [["one\r\ntwo\r", "\nthree"], "one\ntwo\nthree"],
  [["10%\r", "55%\r", "100%\n"], "100%"],
  [["downloading\rdone\n"], "doneloading"],
  [["downloading\r\x1b[Kdone\n"], "\x1b[Kdone"],
  [["\x1b[31mred\x1b[0m\r\n"], "\x1b[31mred\x1b[0m"],
  [["a\n\n\nb\n"], "a\n\n\nb"],
])("%j is shown as a terminal would", (chunks, text) => {
  expect(shown(...chunks)).toBe(text);
});

test("where output is cut into reads makes no difference", async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "é", "🔔", "\n", "\r"), maxLength: 8 }), {
    maxLength: 12,
  });
  await fc.assert(
    fc.property(chunks, (pieces) => shown(...pieces) === shown(pieces.join(""))),
    { seed: 1, numRuns: 2000 },
  );
});

test("an endless line is broken, never inside a character, and loses nothing", () => {
  const text = `x${"🔔".repeat(3 * LONGEST_LINE)}`;
  const lines = shown(text.slice(0, 50_001), text.slice(50_001)).split("\n");
  expect(lines.join("")).toBe(text);
  expect(lines.every((line) => line.length <= LONGEST_LINE && line.isWellFormed())).toBe(true);
});

test("a reader gets each line once from wherever it stands, and then the end", async () => {
  const rig = await running();
  let wakings = 0;
  rig.engine.runs.onLog(rig.id, () => wakings++);
  rig.log.write("stdout", "one\ntwo\nth");
  rig.log.write("stderr", "warning\n");
  expect(await rig.engine.runs.readLog(rig.id, 1)).toMatchObject({
    blocks: [
      { firstLine: 2, text: "two", stream: "stdout" },
      { firstLine: 3, text: "warning", stream: "stderr" },
    ],
    lastLine: 3,
    unfinished: "th",
    ended: false,
  });
  rig.log.write("stdout", "ree");
  await rig.finish(rig.calls[0]);
  expect(await rig.engine.runs.readLog(rig.id, 3)).toMatchObject({
    blocks: [{ firstLine: 4, text: "three" }],
    ended: true,
  });
  expect(wakings).toBe(4);
});

test("lines that nobody read outlive a crash, and the next attempt numbers on", async () => {
  const rig = await running({}, { onCrash: "rerun" });
  rig.log.write("stdout", "before\n");
  await rig.pass(SECOND);
  await rig.crash();
  await rig.boot("2027-03-01T12:00:09Z");
  rig.calls[1].context.log.write("stdout", "after\n");
  expect(await rig.lines()).toEqual([
    [1, "before"],
    [2, "Attempt 2"],
    [3, "after"],
  ]);
});

test("the last lines are without colours and blanks, and include an unfinished one", async () => {
  const rig = await running();
  rig.log.write("stderr", "warning\n\n\x1b[31mthe real error\x1b[0m");
  expect(rig.log.lastLines(5)).toEqual(["warning", "the real error"]);
});

test("a log past its limit keeps head and tail, however it is written, read and retried", async () => {
  const step = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom("read", "retry"));
  await fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      const rig = await running({ settings: { maxLogBytes: 4096 } }, { retry: { attempts: 99, delay: "0s" } });
      const written = [];
      for (const step of [1, ...steps, 300]) {
        if (step === "read") await rig.lines();
        else if (step === "retry") {
          await rig.finish(rig.calls.at(-1), { succeeded: false });
          written.push(`Attempt ${rig.calls.length}`);
        } else {
          const lines = Array.from({ length: step }, (_, index) => `line ${written.length + index + 1}`);
          written.push(...lines);
          rig.calls.at(-1).context.log.write("stdout", `${lines.join("\n")}\n`);
        }
      }
      const lines = await rig.lines();
      expect(lines.filter(([number, text]) => written[number - 1] !== text)).toEqual([]);
      expect([lines[0][0], lines.at(-1)[0]]).toEqual([1, written.length]);
      expect(lines.filter(([number], index) => index > 0 && number !== lines[index - 1][0] + 1)).toHaveLength(1);
      const bytes = lines.reduce((total, [, text]) => total + text.length + 16, 0);
      expect(bytes).toBeGreaterThan(3000);
      expect(bytes).toBeLessThanOrEqual(4096);
      await rig.crash();
    }),
    { seed: 2, numRuns: 15 },
  );
});
