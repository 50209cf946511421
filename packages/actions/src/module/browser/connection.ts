import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import type { ClientRequest } from "node:http";
import type { Socket } from "node:net";
import type { BrowserAccess } from "./access.ts";

const CONNECT_MS = 60_000;
const REQUESTS = "http.client.request.start";

/**
 * Playwright's `close` returns before its socket has closed. That would look like something that the method left
 * behind, and cost the run its warm process. So the socket is noted as it opens, and `disconnect` sees it closed.
 */
export async function connectTo({ type, endpoint }: BrowserAccess) {
  const playwright = await import("playwright-core");
  let socket: Socket | null = null;
  const noteSocket = (message: unknown) => {
    const { request } = message as { request: ClientRequest };
    if (request.path === new URL(endpoint).pathname) socket = request.socket;
  };
  subscribe(REQUESTS, noteSocket);
  const browser = await playwright[type]
    .connect(endpoint, { timeout: CONNECT_MS })
    .catch(() => {
      // Playwright's own message has the endpoint in it.
      throw new Error("The browser died before a page could be opened. The next run gets a new one.");
    })
    .finally(() => unsubscribe(REQUESTS, noteSocket));

  async function disconnect() {
    await browser.close();
    if (socket && !socket.destroyed) await once(socket.destroy(), "close");
  }
  return { browser, disconnect };
}
