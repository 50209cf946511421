import type { Browser, Page } from "playwright-core";
import { load, type Sight, untilPainted } from "../dashboard/probe.ts";
import { signIn } from "../dashboard/stage.ts";
import { peakMemoryMb } from "../process-use.ts";
import type { Trial } from "./trial.ts";

/** Each page has a process of its own, and any spare one is smaller. */
async function pageMemoryMb(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakMemoryMb([id])));
}

/** One page of the dashboard. Its times end when the frame that shows the sight is painted. */
export class Tab {
  constructor(
    private readonly trial: Trial,
    readonly page: Page,
  ) {}

  open(address: string, sight: Sight) {
    return load(this.page, address, sight);
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** With an empty cache. */
  async timeOpening(step: string, address: string, sight: Sight): Promise<void> {
    const { from, at } = await this.open(address, sight);
    await this.#note(step, at - from);
  }

  /** The sight is looked for only after `work`, since looking in every frame would slow that down. */
  async time(step: string, work: () => Promise<unknown>, sight: Sight): Promise<void> {
    const began = await this.page.evaluate(() => {
      probe.longestTaskMs = 0;
      return Date.now();
    });
    await work();
    const at = await untilPainted(this.page, sight);
    // If `work` clicks, the time begins with its last click.
    await this.#note(step, at - Math.max(began, await this.page.evaluate(() => probe.inputAt)));
  }

  async #note(step: string, ms: number): Promise<void> {
    // A task is reported only after it has ended.
    const frozenMs = await this.page.evaluate(() => probe.nextFrame().then(() => probe.longestTaskMs));
    this.trial.steps.set(`Dashboard: ${step}`, { ms, frozenMs, clientMb: await pageMemoryMb(this.trial.browser) });
  }
}

/** Gives each of `uses` a new tab, in turn. Call it once for a server, whose sign-in link works only once. */
export async function inDashboard(trial: Trial, ...uses: ((tab: Tab) => Promise<unknown>)[]): Promise<void> {
  const { withPage } = await signIn(trial.browser, trial.belfry);
  for (const use of uses) await withPage((page) => use(new Tab(trial, page)));
}
