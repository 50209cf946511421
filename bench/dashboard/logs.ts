import type { Page } from "playwright-core";
import type { BelfryProcess } from "../../test/support/belfry-process.ts";
import { endOfRun } from "../../test/support/runs.ts";
import { milliseconds, percentile, rounded } from "../figures.ts";
import { load, untilPainted } from "./probe.ts";
import { median, report } from "./report.ts";
import type { Stage } from "./stage.ts";

const LINE = ".log-row.stdout .log-text";
const WATCH_MS = 6000;
const LINE_BYTES = 100;
const SCROLL_FRAMES = 180;
/** At 60 frames a second, a frame that takes longer has made the screen skip one. */
const SMOOTH_FRAME_MS = 20;

/** Each line is its instant and its number. The pace is no multiple of a frame, so that lines meet every phase of one. */
const TRICKLE = "let n = 0; setInterval(() => console.log(Date.now(), ++n), 37);";

/** 10 MB/s by the clock: what could not be written in time is made up for. */
const FLOOD = `
  const start = Date.now();
  let n = 0;
  setInterval(() => {
    const now = Date.now();
    let text = "";
    while (n < (now - start) * ${10_000 / LINE_BYTES}) text += (now + " " + ++n + " ").padEnd(${LINE_BYTES - 1}, "x") + "\\n";
    process.stdout.write(text);
  }, 10);`;

const addProgram = (belfry: BelfryProcess, name: string, program: string) =>
  belfry.api("PUT", `/api/jobs/${name}`, { action: { type: "command", argv: [process.execPath, "-e", program] } });

/** Starts it with Run now. Gives, for each frame, when it was painted and the lines in view. */
async function watchProgram({ belfry, withPage }: Stage, name: string, program: string) {
  await addProgram(belfry, name, program);
  let id = "";
  const frames = await withPage(async (page) => {
    await load(page, `/?q=${name}`, { selector: ".job-row", text: name });
    await page.getByRole("button", { name: "Run now" }).click();
    await untilPainted(page, { selector: LINE });
    id = new URL(page.url()).searchParams.get("run") ?? "";
    return page.evaluate(
      async ({ selector, forMs }) => {
        const look = () => probe.shown(selector).map((line) => line.textContent?.split(" ", 2).join(" ") ?? "");
        const seen = [];
        for (const end = Date.now() + forMs; Date.now() < end;) seen.push(await probe.inNextFrame(look));
        return seen;
      },
      { selector: LINE, forMs: WATCH_MS },
    );
  });
  await belfry.api("POST", `/api/runs/${id}/cancel`);
  await endOfRun(belfry, id);
  return frames.map(({ at, seen }) => ({
    at,
    lines: seen.map((line) => {
      const [printedAt = Number.NaN, number = Number.NaN] = line.split(" ").map(Number);
      return { printedAt, number };
    }),
  }));
}

async function measureTrickle(stage: Stage): Promise<void> {
  const frames = await watchProgram(stage, "trickle", TRICKLE);
  const begin = frames[0]?.at ?? 0;
  const delays = new Map<number, number>();
  for (const { at, lines } of frames) {
    for (const { printedAt, number } of lines) {
      if (printedAt >= begin && !delays.has(number)) delays.set(number, at - printedAt);
    }
  }
  const all = [...delays.values()];
  const note = `median ${milliseconds(median(all))}, ${all.length} lines`;
  report("Line printed to line shown, p95", percentile(all, 95), "ms", 50, note);
}

async function measureFlood(stage: Stage): Promise<void> {
  const frames = await watchProgram(stage, "flood", FLOOD);
  const tails = frames.flatMap(({ at, lines }) => lines.slice(-1).map((line) => ({ at, ...line })));
  const [first, last] = [tails[0], tails.at(-1)];
  if (!first || !last) throw new Error("The log showed no line of the flood.");
  // A line stays on the screen, and ages, until the next frame is painted.
  const lags = tails.map(({ at, printedAt }, index) => (tails[index + 1]?.at ?? at) - printedAt);
  const rate = rounded(((last.number - first.number) * LINE_BYTES) / (last.at - first.at) / 1000);
  const note = `${milliseconds(last.at - last.printedAt)} at the end; it moved at ${rate} MB/s`;
  report("Lag of the tail at 10 MB/s, p95", percentile(lags, 95), "ms", 1000, note);
  report("Frames without a line in that flood", frames.length - tails.length, "", 0, `of ${frames.length}`);
}

export async function measureLiveLog(stage: Stage): Promise<void> {
  await measureTrickle(stage);
  await measureFlood(stage);
}

/** Scrolls up by as much in each frame. A frame lasts until the next begins. */
function scrollUp(page: Page, pixels: number) {
  return page.getByRole("log").evaluate(
    async (log, { pixels, count }) => {
      const { left, top, width, height } = log.getBoundingClientRect();
      const frames = [];
      for (let begin = await probe.nextFrame(); frames.length < count;) {
        log.scrollTop -= pixels;
        const next = await probe.nextFrame();
        const isBlank = !document.elementFromPoint(left + width / 2, top + height / 2)?.closest(".log-row");
        frames.push({ ms: next - begin, isBlank });
        begin = next;
      }
      return frames;
    },
    { pixels, count: SCROLL_FRAMES },
  );
}

export async function measureLongLog({ belfry, lines, withPage }: Stage): Promise<void> {
  const program = `for (let n = 1; n <= ${lines}; n++) console.log("Copied \\x1b[32mfile " + n + ".\\x1b[0m It is in the archive.");`;
  await addProgram(belfry, "long", program);
  const { id } = await belfry.api<{ id: string }>("POST", "/api/jobs/long/run");
  await endOfRun(belfry, id);
  await withPage(async (page) => {
    const { from, at } = await load(page, `/runs/${id}`, { selector: LINE, text: `file ${lines}.` });
    report(`A log of ${lines.toLocaleString("en-US")} lines shows its last`, at - from, "ms", 1000);
    for (const pixels of [40, 150]) {
      const frames = await scrollUp(page, pixels);
      const times = frames.map(({ ms }) => ms);
      const blank = frames.filter(({ isBlank }) => isBlank).length;
      const note = `median ${milliseconds(median(times))}, longest ${milliseconds(Math.max(...times))}, ${blank} blank`;
      report(`A frame while it scrolls ${pixels} px in each, p95`, percentile(times, 95), "ms", SMOOTH_FRAME_MS, note);
    }
  });
}
