import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { commandJob, expectAccessible, field, inspector, press, soon, textOf } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";
import { startShowcase } from "./showcase.ts";

const HOUR = 3_600_000;

let showcase: Awaited<ReturnType<typeof startShowcase>>;
beforeAll(async () => {
  showcase = await startShowcase();
}, 120_000);
afterAll(() => showcase.dispose());

const test = testOn(() => showcase.belfry);

const lane = (page: Page, job: string) => page.getByRole("slider", { name: `Runs of ${job}` });
const names = (page: Page) => soon(() => field(page, "Lanes").getByRole("link").allTextContents());
const said = async (marks: Locator) => (await marks.getAttribute("aria-valuetext")) ?? "";
const inAddress = (page: Page, key: string) => new URL(page.url()).searchParams.get(key);

test("slots that did not run are found on the timeline, explained, and run afterwards", async ({ page, belfry }) => {
  await page.getByRole("link", { name: "Timeline" }).click();
  await lane(page, "backup.postgres").waitFor();
  await page.getByRole("slider", { name: "Load" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("[");
  await field(page, "Search jobs").fill("reindex");
  await names(page).toEqual(["search.reindex"]);

  const marks = lane(page, "search.reindex");
  await page.getByRole("heading", { name: "Timeline" }).click();
  await page.keyboard.press("j");
  await soon(async () => {
    await page.keyboard.press("ArrowLeft");
    return said(marks);
  }).toMatch(/^Missed ×/);
  await page.keyboard.press("Enter");
  const [missed] = (await belfry.api("GET", "/api/runs?job=search.reindex&status=missed")).items;
  await textOf(inspector(page)).toContain(missed.reason);
  await expectAccessible(page);

  await press(page, "Run them…");
  await press(page.getByRole("dialog"), "Run");
  await page.getByText(`Queued ${missed.count} runs of search.reindex.`).waitFor();
  await page.goto("/jobs/search.reindex?tab=history");
  await soon(() => field(page, "History").getByText("Backfill").count()).toBe(missed.count);
  const { items } = await belfry.api("GET", "/api/runs?job=search.reindex");
  const slots = items.flatMap((run) => (run.trigger === "backfill" ? run.slot : [])).sort();
  expect([slots[0], slots.at(-1)]).toEqual([missed.slot, missed.lastSlot]);
});

test("a click opens the run under it, and a coming run has its usual length", async ({ page }) => {
  await page.goto("/timeline?q=backup.offsite");
  const marks = lane(page, "backup.offsite");
  const failures = await marks.locator(".mark-failed").boundingBox();
  await page.mouse.click(failures.x + 2, failures.y + 5);
  await textOf(inspector(page)).toContain("No space left on device");
  await page.keyboard.press("Escape");
  await marks.press("End");
  await soon(() => said(marks)).toMatch(/^Planned · .* · usually \dm/);
  await marks.press("Enter");
  await field(inspector(page), "Next slots").waitFor();
});

test("zoom, position and filters live in the address, and the load follows them", async ({ page, belfry }) => {
  const jobs = ["a", "b"].map((name) =>
    commandJob(`night.${name}`, "true", { tags: ["night"], timezone: "UTC", schedules: [{ cron: "0 3 * * *" }] }),
  );
  await belfry.api("POST", "/api/apply", { jobs });
  await page.goto("/timeline?at=2090-06-01T03:00Z");
  await field(page, "Tag").selectOption("night");
  await press(page, "6 hours");
  await page.reload();
  await names(page).toEqual(["night.a", "night.b"]);
  await page.getByText("Peak 2 runs").waitFor();
  await page.getByText("Quietest ahead: Thu 1 Jun 2090 00:00 – 03:00, 0 runs").waitFor();

  const strip = await lane(page, "night.a").boundingBox();
  await page.mouse.move(strip.x + strip.width / 2, strip.y + 5);
  await page.mouse.down();
  await page.mouse.move(strip.x + strip.width / 3, strip.y + 5, { steps: 3 });
  await page.mouse.up();
  const middle = () => soon(() => Date.parse(inAddress(page, "at")));
  await middle().toBe(Date.parse("2090-06-01T03:00Z") + HOUR);
  expect(inAddress(page, "job")).toBeNull();
  await press(page, "Later");
  await middle().toBe(Date.parse("2090-06-01T03:00Z") + 4 * HOUR);
  await press(page, "Now");
  await soon(() => inAddress(page, "at")).toBeNull();

  await field(page, "Search jobs").fill("nothing of the kind");
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await lane(page, "erp.sync-orders").waitFor();
});

test("the axis is in the display zone, across its clock change", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("belfry.displayZone", "Europe/Berlin"));
  await page.setViewportSize({ width: 1000, height: 800 });
  await page.goto("/timeline?zoom=hours&at=2027-10-31T01:00Z");
  const labels = () => soon(async () => (await field(page, "Times").getByRole("listitem").allTextContents()).join());
  await labels().toBe("Sun 31 Oct,01:00,02:00,Clocks −1h,02:00,03:00,04:00");
  await field(page, "Show times in").selectOption("UTC");
  await labels().toBe("22:00,23:00,Sun 31 Oct,01:00,02:00,03:00");
});

test("only the lanes near the screen are drawn, and a move in time keeps the place", async ({ page, belfry }) => {
  const jobs = Array.from({ length: 200 }, (_, index) => commandJob(`many${100 + index}`));
  await belfry.api("POST", "/api/apply", { jobs });
  await page.goto("/timeline?q=many");
  await page.getByRole("link", { name: "many100" }).hover();
  const last = page.getByRole("link", { name: "many299" });
  await soon(async () => {
    await page.mouse.wheel(0, 5000);
    return last.count();
  }).toBe(1);
  expect(await field(page, "Lanes").getByRole("listitem").count()).toBeLessThanOrEqual(80);
  await Promise.all([page.waitForResponse(/timeline\?.*cursor=/), press(page, "Week")]);
  expect(await last.count()).toBe(1);
  await field(page, "Search jobs").fill("many11");
  await names(page).toHaveLength(10);
});
