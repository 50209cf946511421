import { isDeepStrictEqual } from "node:util";
import { Refusal, type Settings } from "@belfry/model";
import type { BrowserAccess, BrowserChoice } from "./access.ts";
import { type BrowserSurroundings, type RunningBrowser, startBrowser } from "./running-browser.ts";
import { Turns } from "./turns.ts";

export interface BrowserLease {
  access: BrowserAccess;
  /** A line for the run's log. */
  warning?: string;
  /** May be called more than once. */
  release(): void;
}

export interface SharedBrowser {
  /** Waits in line for a place in a living browser. Rejects with a `Refusal`, or with the signal's reason. */
  lease(settings: Settings, signal: AbortSignal): Promise<BrowserLease>;
  /**
   * Ends the browser once all leases are released, the caller's own included. Later leases wait for that, and the
   * first of them starts a new one. The signal withdraws the request.
   */
  restart(signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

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
    async lease({ browserType, browserPath, browserHeadless, browserMaxPages, browserPageLoad }, signal) {
      const choice = { browserType, browserPath, browserHeadless };
      const release = () => {
        if (holders.delete(choice)) turns.advance();
      };
      maxPages = browserMaxPages;
      await turns.wait(() => takePlace(choice), signal);
      try {
        const ready = oneAtATime(() => livingBrowser(choice));
        const { endpoint, sandboxRefused } = await unlessAborted(ready, signal);
        const access = { type: browserType, endpoint, pageLoad: browserPageLoad };
        return { access, warning: sandboxRefused ? NO_SANDBOX : undefined, release };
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
