import { urlToHttpOptions } from "node:url";
import { createSender } from "@belfry/actions";
import { SECOND } from "@belfry/model";

const TIMEOUT_MS = 10 * SECOND;

/** One GET, through the same proxies as jobs' calls. What it throws names the host at most, as the rest is a credential. */
export async function callMonitor(address: string): Promise<void> {
  const url = URL.parse(address.trim());
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error("Its secret must hold a URL, as https://example.com/path.");
  const { auth } = urlToHttpOptions(url);
  const headers: Record<string, string> = auth
    ? { authorization: `Basic ${Buffer.from(auth).toString("base64")}` }
    : {};
  const send = createSender(process.env);
  const { statusCode, status } = await send(url, { method: "GET", headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (statusCode >= 300) throw new Error(`${url.host} answered ${status}.`);
}
