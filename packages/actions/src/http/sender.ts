import { EnvHttpProxyAgent, request } from "undici";
import { explainNetworkError } from "./network-errors.ts";
import { readProxies } from "./proxies.ts";
import { describeStatus } from "./transcript.ts";

const KEPT_ANSWER_BYTES = 64 * 1024;
const NO_PROXIES = { httpProxy: "", httpsProxy: "", noProxy: "*" };

interface OwnRequest {
  method: "GET" | "POST";
  headers?: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

/** Sends Belfry's own requests through the same proxies as jobs' calls. It follows no redirect. */
export function createSender(environment: NodeJS.ProcessEnv) {
  const proxies = readProxies(environment) ?? NO_PROXIES;

  return async (url: URL, options: OwnRequest) => {
    // They are rare, so no connection is kept.
    const dispatcher = new EnvHttpProxyAgent({ ...proxies, proxyTunnel: false });
    try {
      const answer = await request(url, { dispatcher, ...options });
      const { statusCode } = answer;
      // The status is the verdict, whatever becomes of the rest.
      const text = await beginningOf(answer.body).catch(() => "");
      return { statusCode, status: describeStatus(statusCode), text };
    } catch (error) {
      throw error instanceof Error ? new Error(explainNetworkError(error, url.origin, false)) : error;
    } finally {
      await dispatcher.destroy();
    }
  };
}

async function beginningOf(body: AsyncIterable<Buffer>): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of body) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= KEPT_ANSWER_BYTES) break;
  }
  return bytes.toString();
}
