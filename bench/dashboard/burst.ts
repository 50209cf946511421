import type { Page } from "playwright-core";
import { SECOND } from "../../packages/model/src/index.ts";
import { milliseconds } from "../figures.ts";
import { startTarget, type Target } from "../lateness/target.ts";
import { sleepUntil } from "../lateness/workload.ts";
import { load, PATIENCE_MS, timeInput, untilPainted } from "./probe.ts";
import { median, report } from "./report.ts";
import { contentOf } from "./screens.ts";
import type { Stage } from "./stage.ts";
import { watchTraffic } from "./traffic.ts";

const EVERY_SECONDS = 10;
/** The page goes on reading for a while after the last run has started. */
const AFTERMATH_MS = SECOND;
const BETWEEN_CLICKS_MS = 100;
/** Up to this, an answer to a click feels immediate. */
const RESPONSIVE_MS = 100;
const INSPECTED = { selector: ".inspector dl", without: "[role=progressbar]" };

/** Gives the function that tells the longest task so far. Chromium reports none below 50 ms. */
async function watchTasks(page: Page): Promise<() => Promise<number>> {
  const tasks = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    const observer = new PerformanceObserver((list) => lengths.push(...list.getEntries().map((it) => it.duration)));
    observer.observe({ type: "longtask" });
    return lengths;
  });
  return () => tasks.evaluate((lengths) => Math.max(0, ...lengths));
}

/** Opens whichever row is under the pointer, since the rows move, and closes it again. */
async function openRow(page: Page, { x, y }: { x: number; y: number }) {
  const content = await page.evaluateHandle((it) => ({ at: probe.painted(it) }), INSPECTED);
  const toPaint = await timeInput(page, () => page.mouse.click(x, y), { selector: ".inspector" });
  const toContent = await content.evaluate(async ({ at }) => (await at) - probe.inputAt);
  await page.keyboard.press("Escape");
  await untilPainted(page, { selector: ".row", without: ".inspector" });
  return { toPaint, toContent };
}

async function watchBurst(stage: Stage, target: Target, page: Page, label: string, path: string): Promise<void> {
  await load(page, path, contentOf(path));
  const link = await page.locator(".row-link").first().boundingBox();
  if (!link) throw new Error(`${label} has no row to click.`);
  const every = EVERY_SECONDS * SECOND;
  const slot = Math.ceil((Date.now() + SECOND) / every) * every;
  await sleepUntil(slot - SECOND / 2);
  await target.take();
  const longestTask = await watchTasks(page);
  const traffic = await watchTraffic(page, stage.belfry);
  await sleepUntil(slot);

  const clicks = [];
  for (let busyAt = slot; Date.now() < busyAt + AFTERMATH_MS; await sleepUntil(Date.now() + BETWEEN_CLICKS_MS)) {
    clicks.push(await openRow(page, { x: link.x + 4, y: link.y + link.height / 2 }));
    if ((await target.count()) < stage.burst) busyAt = Date.now();
    if (busyAt > slot + PATIENCE_MS) throw new Error("The burst did not end.");
  }
  const { summary, listing } = traffic.soFar();
  const during = `${label} in a burst of ${stage.burst.toLocaleString("en-US")}`;
  const reportClicks = (until: string, times: number[], goal: number) => {
    const note = `slowest of ${times.length}: ${milliseconds(Math.max(...times))}`;
    report(`${during}: click to ${until}, median`, median(times), "ms", goal, note);
  };
  const [toPaint, toContent] = [clicks.map((click) => click.toPaint), clicks.map((click) => click.toContent)];
  reportClicks("paint", toPaint, RESPONSIVE_MS);
  reportClicks("content", toContent, SECOND);
  report(`${during}: longest task over 50 ms`, await longestTask(), "ms", RESPONSIVE_MS, summary);
  if (stage.requests) console.log(listing);
}

export async function measureBurst(stage: Stage): Promise<void> {
  const target = await startTarget();
  try {
    // Their names put them at the top of the list, where each of their runs changes what is on the screen.
    const jobs = Array.from({ length: stage.burst }, (_, n) => ({
      name: `a-burst-${n}`,
      schedules: [{ cron: `*/${EVERY_SECONDS} * * * * *` }],
      action: { type: "http", url: `${target.url}/${n}` },
    }));
    await stage.belfry.api("POST", "/api/apply", { jobs });
    await stage.withPage((page) => watchBurst(stage, target, page, "Jobs", "/"));
    await stage.withPage((page) => watchBurst(stage, target, page, "Runs", "/runs"));
  } finally {
    await target.stop();
  }
}
