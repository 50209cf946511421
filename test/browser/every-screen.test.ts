import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { expectAccessible, soon } from "./dashboard.ts";
import { testOn } from "./shared-server.ts";
import { startShowcase } from "./showcase.ts";

let showcase: Awaited<ReturnType<typeof startShowcase>>;
beforeAll(async () => {
  showcase = await startShowcase();
}, 120_000);
afterAll(() => showcase.dispose());

const test = testOn(() => showcase.belfry);

/** Whatever scrolls or is cut off sideways, but for the parts that are made to be moved so. */
function overflowing(page: Page) {
  return page.evaluate(() => {
    const holders = [...document.querySelectorAll("html, main, .page, .scroller, .toolbar, .item-header")];
    const controls = [...document.querySelectorAll("a, button, input, select, textarea")];
    return [
      ...holders.filter((each) => each.scrollWidth > each.clientWidth),
      ...controls.filter((each) => !each.closest(".filters, .clip") && each.getBoundingClientRect().right > innerWidth),
    ].map((each) => `${location.pathname}: ${each.outerHTML.slice(0, 120)}`);
  });
}

test("every screen fits and passes axe: light, dark, wide, narrow", { timeout: 240_000 }, async ({ page, belfry }) => {
  const entries = page.getByRole("navigation", { name: "Screens" }).getByRole("link");
  const screens = await entries.evaluateAll((links: HTMLAnchorElement[]) => links.map((link) => link.pathname));
  expect(screens).toEqual(expect.arrayContaining(["/", "/timeline", "/settings"]));
  const { lastRun } = await belfry.api("GET", "/api/jobs/backup.offsite");

  for (const path of [...screens, "/jobs/backup.postgres", `/runs/${lastRun.id}`, "/jobs/backup.postgres/edit"]) {
    await page.goto(path);
    await page.locator("main :is(h1, h2)").first().waitFor();
    await soon(() => page.locator(".loading").count()).toBe(0);
    for (const width of [390, 1440]) {
      await page.setViewportSize({ width, height: 800 });
      await expectAccessible(page);
      expect(await overflowing(page), `at ${width} px`).toEqual([]);
    }
  }
});
