import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { BelfryProcess } from "../../test/support/belfry-process.ts";
import { milliseconds, rounded } from "../figures.ts";
import { cpuSeconds } from "../process-use.ts";

interface Exchange {
  path: string;
  sentAt: number;
  /** Absent until it has ended. */
  ms?: number;
  bytes: number;
}

const bytesOf = (exchanges: Exchange[]) => exchanges.reduce((sum, { bytes }) => sum + bytes, 0);

/** What a page fetches from now on, as it is on the wire: compressed, and with its headers. */
export async function watchTraffic(page: Page, belfry: BelfryProcess) {
  const exchanges = new Map<string, Exchange>();
  let socketBytes = 0;
  const session = await page.context().newCDPSession(page);
  session.on("Network.requestWillBeSent", ({ requestId, request, timestamp }) => {
    exchanges.set(requestId, { path: new URL(request.url).pathname, sentAt: timestamp, bytes: 0 });
  });
  session.on("Network.loadingFinished", ({ requestId, timestamp, encodedDataLength: bytes }) => {
    const exchange = exchanges.get(requestId);
    if (exchange) Object.assign(exchange, { bytes, ms: 1000 * (timestamp - exchange.sentAt) });
  });
  session.on("Network.loadingFailed", ({ requestId }) => exchanges.delete(requestId));
  session.on("Network.webSocketFrameReceived", ({ response }) => {
    socketBytes += Buffer.byteLength(response.payloadData);
  });
  await session.send("Network.enable");
  const serverCpuMs = () => 1000 * cpuSeconds([belfry.process.pid]);
  const cpuBefore = serverCpuMs();

  async function settled(): Promise<void> {
    do await sleep(50);
    while ([...exchanges.values()].some(({ ms }) => ms === undefined));
  }

  function soFar() {
    const all = [...exchanges.values()];
    const calls = all.filter(({ path }) => path.startsWith("/api/"));
    const kilobytes = (bytesOf(all) + socketBytes) / 1000;
    const cpu = milliseconds(serverCpuMs() - cpuBefore);
    const listing = [...new Set(calls.map(({ path }) => path))].map((path) => {
      const same = calls.filter((call) => call.path === path);
      const slowest = milliseconds(Math.max(...same.map(({ ms = 0 }) => ms)));
      return `      ${same.length} x ${path}: ${rounded(bytesOf(same) / 1000)} kB, at most ${slowest}`;
    });
    const summary = `${calls.length} API calls, ${rounded(kilobytes)} kB in all, ${cpu} of the server's CPU`;
    return { kilobytes, summary, listing: listing.join("\n") };
  }
  return { settled, soFar };
}
