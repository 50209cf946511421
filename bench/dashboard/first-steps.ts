import type { Browser, Page } from "playwright-core";
import { startBelfry } from "../../test/support/belfry-process.ts";
import { countClicks, load, timeInput, untilPainted } from "./probe.ts";
import { median, report } from "./report.ts";
import { inTurn, openPage, type Stage } from "./stage.ts";
import { watchTraffic } from "./traffic.ts";

const ADD_EXAMPLES = "Add example jobs";
const RUN_NOW_ROUNDS = 11;
const TELEPHONE = { width: 390, height: 844 };

/** The browser is open already, as a person's is; the server's data folder is new. */
async function startAfresh(browser: Browser) {
  const page = await openPage(browser);
  const startedAt = Date.now();
  const belfry = await startBelfry();
  try {
    const traffic = await watchTraffic(page, belfry);
    const { at } = await load(page, await belfry.loginLink(), { selector: "button", text: ADD_EXAMPLES });
    await page.waitForLoadState("networkidle");
    const { kilobytes } = traffic.soFar();
    const clicks = await countClicks(page, async () => {
      await page.getByRole("button", { name: ADD_EXAMPLES }).click();
      await untilPainted(page, { selector: ".log-row.stdout", text: "to go" });
    });
    return { ms: at - startedAt, kilobytes, clicks };
  } finally {
    await page.close();
    await belfry.dispose();
  }
}

async function measureRunNow(page: Page): Promise<void> {
  await load(page, "/", { selector: ".job-row", text: "greet" });
  let times: number[] = [];
  const clicks = await countClicks(page, async () => {
    times = await inTurn(RUN_NOW_ROUNDS, async () => {
      const click = () => page.getByRole("button", { name: "Run now" }).click();
      const took = await timeInput(page, click, { selector: ".log-row.stdout", text: "Hello" });
      await untilPainted(page, { selector: ".inspector", text: "Succeeded" });
      await page.keyboard.press("Escape");
      await untilPainted(page, { selector: ".job-row", without: ".inspector" });
      return took;
    });
  });
  report("Run now to first line, the first time", times[0] ?? Number.NaN, "ms", 150);
  report(`Run now to first line, median of ${RUN_NOW_ROUNDS}`, median(times), "ms", 150);
  report("Run now to first line", clicks / RUN_NOW_ROUNDS, "clicks", 1);
}

async function measureSchedule(page: Page): Promise<void> {
  await page.goto("/jobs/new");
  const clicks = await countClicks(page, async () => {
    for (const label of ["Through the day", "only at certain hours", "Weekdays"]) {
      await page.getByLabel(label, { exact: true }).click();
    }
    await page.getByLabel("Preview").getByText("Every 15 minutes from 09:00 to 17:00, Monday to Friday").waitFor();
  });
  report("Weekdays 9 to 17, every 15 minutes", clicks, "clicks", 5);
}

async function measureWidth(page: Page): Promise<void> {
  await page.setViewportSize(TELEPHONE);
  await load(page, "/", { selector: ".job-row", text: "greet" });
  const widths = await page.evaluate(() => probe.shown("html, .scroller").map((box) => box.scrollWidth));
  report(`Width of Jobs at ${TELEPHONE.width} px`, Math.max(...widths), "px", TELEPHONE.width);
}

export async function measureFirstSteps({ browser, belfry, rounds, withPage }: Stage): Promise<void> {
  const starts = await inTurn(rounds, () => startAfresh(browser));
  report("Start to usable", median(starts.map(({ ms }) => ms)), "ms", 2000);
  report("First load on the wire", median(starts.map(({ kilobytes }) => kilobytes)), "kB", 250);
  report("Sign-in to first live line", median(starts.map(({ clicks }) => clicks)), "clicks", 1);
  await belfry.api("PUT", "/api/jobs/greet", { action: { type: "command", run: "echo Hello" } });
  for (const measure of [measureRunNow, measureSchedule, measureWidth]) await withPage(measure);
}
