/// <reference lib="dom" />
import type { Page } from "playwright-core";

/** Something to see: an element in the window that has this text, while nothing matches `without`. */
export interface Sight {
  selector: string;
  text?: string;
  without?: string;
}

/** It runs in the page, so it can use nothing from outside itself. Its instants are those of `Date.now()`. */
function makeProbe(patienceMs: number) {
  const nextFrame = () => new Promise<number>(requestAnimationFrame);
  const inView = (element: Element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && bottom > 0 && top < innerHeight && element.checkVisibility({ opacityProperty: true });
  };
  const shown = (selector: string) => Array.from(document.querySelectorAll(selector)).filter(inView);

  /** Looks as a frame begins, and answers from a message, which the page gets only once it has painted that frame. */
  async function inNextFrame<Seen>(look: () => Seen): Promise<{ seen: Seen; at: number }> {
    await nextFrame();
    const seen = look();
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    return { seen, at: Date.now() };
  }

  async function painted({ selector, text = "", without }: Sight): Promise<number> {
    const isThere = () =>
      !(without && document.querySelector(without)) && shown(selector).some((it) => it.textContent?.includes(text));
    for (const end = Date.now() + patienceMs; Date.now() < end;) {
      const { seen, at } = await inNextFrame(isThere);
      if (seen) return at;
    }
    throw new Error(`${location.pathname} never showed ${selector} ${text}. It says: ${document.body.textContent}`);
  }

  const notes = { clicks: 0, inputAt: 0, longestTaskMs: 0, awaited: Promise.resolve(0) };
  const probe = { nextFrame, inNextFrame, shown, painted, ...notes };
  new PerformanceObserver((tasks) => {
    probe.longestTaskMs = Math.max(probe.longestTaskMs, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  // An event is stamped before it waits for the page's thread.
  const noteInput = ({ timeStamp }: Event) => {
    probe.inputAt = Date.now() - (performance.now() - timeStamp);
  };
  addEventListener("pointerdown", noteInput, true);
  addEventListener("keydown", noteInput, true);
  addEventListener("pointerdown", () => probe.clicks++, true);
  return probe;
}

declare global {
  var probe: ReturnType<typeof makeProbe>;
}

export const PATIENCE_MS = 60_000;

/** tsx wraps named functions in calls of `__name`, which go along into the page. */
export const PROBE_SCRIPT = `globalThis.__name = (it) => it; globalThis.probe = (${makeProbe})(${PATIENCE_MS});`;

export const untilPainted = (page: Page, sight: Sight) => page.evaluate((it) => probe.painted(it), sight);

/** Opens an address in a new page, and gives the instants at which that began and at which it showed the sight. */
export async function load(page: Page, address: string, sight: Sight): Promise<{ from: number; at: number }> {
  await page.addInitScript((it) => void Object.assign(probe, { awaited: probe.painted(it) }), sight);
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(async () => ({ from: performance.timeOrigin, at: await probe.awaited }));
}

/** From the last click or key of `act` until the sight is painted. */
export async function timeInput(page: Page, act: () => Promise<unknown>, sight: Sight): Promise<number> {
  await page.evaluate((it) => void Object.assign(probe, { awaited: probe.painted(it) }), sight);
  await act();
  const took = await page.evaluate(async () => (await probe.awaited) - probe.inputAt);
  if (took < 0) throw new Error(`${sight.selector} was there before the input.`);
  return took;
}

export async function countClicks(page: Page, act: () => Promise<unknown>): Promise<number> {
  const before = await page.evaluate(() => probe.clicks);
  await act();
  return (await page.evaluate(() => probe.clicks)) - before;
}
