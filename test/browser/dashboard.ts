import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import type { Browser, Locator, Page } from "playwright-core";
import { test as base, expect } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { launchChromium } from "../support/chromium.ts";

const PATIENCE_MS = 20_000;

/** Chromium notes each refusal that a test provokes, and each request that fails because a test stops the server. */
const PROVOKED =
  /status of (400|401|404|409|412|429|503)|net::ERR_(CONNECTION|SOCKET|EMPTY|INCOMPLETE|CONTENT_LENGTH)|WebSocket connection to/;

interface Fixtures {
  browser: Browser;
  belfry: BelfryProcess;
  /** Not signed in. A console error, such as a breach of the content security policy, fails the test. */
  stranger: Page;
  page: Page;
  /** The job "echo", which prints what the test says, and ends when it says "end". */
  echo: { say(...lines: string[]): void };
}

export const test = base.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  async belfry({}, use) {
    const belfry = await startBelfry({ env: { TZ: "UTC" } });
    await use(belfry);
    await belfry.dispose();
  },

  async stranger({ browser, belfry }, use) {
    const page = await browser.newPage({
      baseURL: belfry.url,
      timezoneId: "UTC",
      viewport: { width: 1440, height: 900 },
    });
    page.setDefaultTimeout(PATIENCE_MS);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error" && !PROVOKED.test(message.text())) errors.push(message.text());
    });
    await use(page);
    await page.close();
    expect(errors).toEqual([]);
  },

  async page({ stranger, belfry }, use) {
    await stranger.goto(await belfry.loginLink());
    await stranger.getByText("Live", { exact: true }).waitFor();
    await use(stranger);
  },

  async echo({ belfry }, use) {
    const folder = mkdtempSync(join(tmpdir(), "belfry-echo-"));
    const script = join(folder, "script");
    writeFileSync(script, "");
    const program = `
      let said = 0;
      setInterval(() => {
        const lines = require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n").slice(said, -1);
        said += lines.length;
        if (lines[0] === "end") process.exit();
        if (lines.length > 0) console.log(lines.join("\\n"));
      }, 10);`;
    await belfry.api("PUT", "/api/jobs/echo", {
      name: "echo",
      action: { type: "command", argv: [process.execPath, "-e", program, script] },
    });
    await use({ say: (...lines) => appendFileSync(script, `${lines.join("\n")}\n`) });
    rmSync(folder, { recursive: true });
  },
});

/** An expectation that waits for the page to catch up. */
export const soon = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

export const textOf = (locator: Locator) => soon(() => locator.innerText());

export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true });

export const press = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true }).click();

export const jobRow = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });

export const inspector = (page: Page) => page.getByRole("complementary");

export const logLines = (page: Page) => soon(() => page.locator(".log-row:not(.belfry) .log-text").allTextContents());

/** What the page says below a field that it has marked as wrong. */
export function faultAt(scope: Page | Locator, label: string) {
  return textOf(field(scope, label).and(scope.locator("[aria-invalid=true]")).locator("+ p"));
}

export const commandJob = (name: string, run = "echo done", more: object = {}) => ({
  name,
  action: { type: "command", run },
  ...more,
});

/** Call it before a page is opened. Its function tells how many such elements the page has held, however briefly. */
export async function countDrawn(page: Page, selector: string): Promise<() => Promise<number>> {
  await page.addInitScript((sought) => {
    const drawn = new Set<Element>();
    Object.assign(globalThis, { drawn });
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(sought)) drawn.add(element);
    }).observe(document, { childList: true, subtree: true });
  }, selector);
  return () => page.evaluate<number>("drawn.size");
}

/** Fails on whatever axe finds on the page as it stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  // Evaluated, since the content security policy refuses an added script.
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'], preload: false })",
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
