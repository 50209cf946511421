import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { BelfryProcess } from "../../test/support/belfry-process.ts";
import { PATIENCE_MS, PROBE_SCRIPT } from "./probe.ts";

export interface Options {
  rounds: number;
  jobs: number;
  runs: number;
  lines: number;
  burst: number;
  requests?: boolean;
}

export type Stage = Options & Awaited<ReturnType<typeof signIn>>;

/** Its cache is empty. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(PROBE_SCRIPT);
  return page;
}

export async function signIn(browser: Browser, belfry: BelfryProcess) {
  const door = await openPage(browser);
  await door.goto(await belfry.loginLink());
  await door.getByText("Live", { exact: true }).waitFor();
  const storageState = await door.context().storageState();
  await door.close();

  async function withPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
    const page = await openPage(browser, { baseURL: belfry.url, storageState });
    try {
      return await use(page);
    } finally {
      await page.close();
    }
  }
  return { browser, belfry, withPage };
}

export async function inTurn<Result>(rounds: number, measure: (round: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < rounds) results.push(await measure(results.length));
  return results;
}
