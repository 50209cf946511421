import { expect } from "vitest";
import { type Site, startSite } from "../modules/site.ts";
import { test as base, expectAccessible, field, inspector, logLines, press, soon, textOf } from "./dashboard.ts";

const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  async site({}, use) {
    const site = await startSite();
    await use(site);
    await site.dispose();
  },
  belfry: ({ site }, use) => use(site.belfry),
});

const BILLING = `export function onCronDaily() { console.log("daily"); }
export function invoice() { console.log("invoiced"); }
export function recount() { console.log("recounted"); }
export const schedules = { invoice: { cron: "0 0 12 1 1 ?", dialect: "quartz" } };
`;

test("a module appears, its methods are executed, and a broken edit names its line", async ({ page, site }) => {
  await page.getByRole("link", { name: "Modules" }).click();
  await textOf(page.locator(".empty")).toContain(site.folder);
  await textOf(page.locator(".empty")).toContain("belfry module new");
  await expectAccessible(page);

  site.write("billing.ts", BILLING);
  const billing = page.getByRole("region", { name: "billing" });
  await soon(async () => (await billing.locator("option").allTextContents()).sort()).toEqual([
    "invoice (0 0 12 1 1 ?)",
    "onCronDaily (0 3 * * *)",
    "recount",
  ]);
  for (const [method, line] of Object.entries({ invoice: "invoiced", recount: "recounted" })) {
    await field(page, "Method of billing").selectOption(method);
    await billing.getByRole("button", { name: "Execute" }).press("Enter");
    await logLines(page).toEqual([line]);
    await textOf(inspector(page)).toContain("Succeeded");
    await page.keyboard.press("Escape");
    await soon(() => page.evaluate(() => document.activeElement?.textContent)).toBe("Execute");
  }

  site.write("billing.ts", `${BILLING}export function (\n`);
  site.write("draft.ts", "\nthrow new Error('not yet');\n");
  await textOf(billing).toMatch(/Last good version runs.*billing\.ts:5/s);
  const draft = page.getByRole("region", { name: "draft" });
  await textOf(draft).toMatch(/Does not load.*draft\.ts:2/s);
  expect(await draft.getByRole("button").count()).toBe(0);

  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await field(page, "Method of billing").selectOption("onCronDaily");
  await press(billing, "Execute");
  await logLines(page).toEqual(["daily"]);
});
