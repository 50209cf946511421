import { isDeepStrictEqual } from "node:util";
import { Refusal, type Settings } from "@belfry/model";
import type { BrowserAccess, BrowserChoice } from "./access.ts";
import { type BrowserSurroundings, type RunningBrowser, startBrowser } from "./running-browser.ts";
import { Turns } from "./turns.ts";

export interface BrowserLease {
  access: BrowserAccess;
  /** May be called more than once. */
  release(): void;
}

export interface SharedBrowser {
  /**
   * Waits in line for a place in a living browser. Rejects with a `Refusal`, or with the signal's reason. `note` is
   * given lines for the run's log.
   */
  lease(settings: Settings, signal: AbortSignal, note?: (line: string) => void): Promise<BrowserLease>;
  /**
   * Ends the browser once all leases are released, the caller's own included. Later leases wait for that, and the
   * first of them starts a new one. The signal withdraws the request.
   */
  restart(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

const ALL_PAGES_TAKEN = "Waiting for the browser, which has as many pages open as browserMaxPages allows.";
const RESTART_AHEAD = "Waiting for the browser, which restarts once its open pages are done.";
const NO_SANDBOX = "This system does not allow Chromium's sandbox, so the browser runs without it.";

/** Ends the wait, and not the work: others need the browser that is starting. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
    signal.throwIfAborted();
    signal.addEventListener("abort", giveUp);
  });
}

export function createSharedBrowser(surroundings: BrowserSurroundings): SharedBrowser {
  const closing = new AbortController();
  const turns = new Turns();
  const holders = new Set<BrowserChoice>();
  let maxPages = 1;
  let current: { choice: BrowserChoice; browser: RunningBrowser } | undefined;
  let lastChange: Promise<unknown> = Promise.resolve();

  function oneAtATime<T>(change: () => Promise<T>): Promise<T> {
    const result = lastChange.then(change);
    lastChange = result.catch(() => {});
    return result;
  }

  async function stop() {
    await current?.browser.stop();
    current = undefined;
  }

  async function livingBrowser(choice: BrowserChoice) {
    if (current && isDeepStrictEqual(current.choice, choice) && (await current.browser.answers())) {
      return current.browser;
    }
    await stop();
    current = { choice, browser: await startBrowser(choice, surroundings, closing.signal) };
    return current.browser;
  }

  function takePlace(choice: BrowserChoice) {
    // Changed settings need a restart, which waits for open pages like any other.
    const [other = choice] = holders;
    if (holders.size >= maxPages || !isDeepStrictEqual(other, choice)) return false;
    holders.add(choice);
    return true;
  }

  return {
    async lease({ browserType, browserPath, browserHeadless, browserMaxPages, browserPageLoad }, signal, note) {
      const choice = { browserType, browserPath, browserHeadless };
      const release = () => {
        if (holders.delete(choice)) turns.advance();
      };
      maxPages = browserMaxPages;
      const turn = turns.wait(() => takePlace(choice), signal);
      if (!holders.has(choice) && !signal.aborted) {
        note?.(holders.size >= maxPages ? ALL_PAGES_TAKEN : RESTART_AHEAD);
      }
      await turn;
      try {
        const ready = oneAtATime(() => livingBrowser(choice));
        const { endpoint, sandboxRefused } = await unlessAborted(ready, signal);
        if (sandboxRefused) note?.(NO_SANDBOX);
        return { access: { type: browserType, endpoint, pageLoad: browserPageLoad }, release };
      } catch (error) {
        release();
        throw error;
      }
    },

    async restart(signal = closing.signal) {
      await turns.wait(() => holders.size === 0, signal);
      await oneAtATime(stop);
    },

    close() {
      closing.abort(new Refusal("unavailable", "Belfry is stopping, and has closed its browser."));
      holders.clear();
      turns.advance();
      return oneAtATime(stop);
    },
  };
}
