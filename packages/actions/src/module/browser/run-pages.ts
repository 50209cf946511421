import type { AttachedFile } from "@belfry/model";
import type { Page } from "playwright-core";
import type { BrowserAccess } from "./access.ts";
import { connectTo } from "./connection.ts";

const WAIT_UNTIL = { normal: "load", eager: "domcontentloaded", none: "commit" } as const;
const SCREENSHOT_MS = 5000;
const MAX_SCREENSHOTS = 5;

/** One run's context in the shared browser. The browser closes it by itself if this process dies. */
export interface RunPages {
  newPage(): Promise<Page>;
  /** What the open pages show, the newest first. Never rejects: a page that is dead or frozen is left out. */
  screenshots(): Promise<AttachedFile[]>;
  /** Never rejects. */
  close(): Promise<void>;
}

/** Playwright has no default for `waitUntil`, so each way to navigate is given one. */
function navigateUntil(page: Page, waitUntil: (typeof WAIT_UNTIL)[BrowserAccess["pageLoad"]]): void {
  const goto = page.goto.bind(page);
  page.goto = (url, options) => goto(url, { waitUntil, ...options });
  for (const name of ["reload", "goBack", "goForward"] as const) {
    const navigate = page[name].bind(page);
    page[name] = (options) => navigate({ waitUntil, ...options });
  }
}

function screenshotOf(page: Page): Promise<Buffer> {
  // A screenshot waits for a pending navigation or font, which is often what failed the run. Only Chromium can stop them.
  page
    .context()
    .newCDPSession(page)
    .then((session) => session.send("Page.stopLoading"))
    .catch(() => {});
  return page.screenshot({ timeout: SCREENSHOT_MS });
}

export async function openPages(access: BrowserAccess): Promise<RunPages> {
  const { pageLoad } = access;
  const { browser, disconnect } = await connectTo(access);
  const context = await browser.newContext();
  if (pageLoad !== "normal") context.on("page", (page) => navigateUntil(page, WAIT_UNTIL[pageLoad]));

  return {
    newPage: () => context.newPage(),

    async screenshots() {
      const pages = context.pages().slice(-MAX_SCREENSHOTS).reverse();
      const taken = await Promise.allSettled(pages.map(screenshotOf));
      return taken
        .filter((shot) => shot.status === "fulfilled")
        .map(({ value }, index) => ({
          name: index === 0 ? "failure.png" : `failure-${index + 1}.png`,
          contentType: "image/png",
          content: value,
        }));
    },

    // The browser closes the context of a connection that has ended.
    close: () => disconnect().catch(() => {}),
  };
}
