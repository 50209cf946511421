import { EnvHttpProxyAgent, fetch, type RequestInit, request } from "undici";
import { HTTP_1_ONLY } from "./network.ts";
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

function newDispatcher(environment: NodeJS.ProcessEnv) {
  return new EnvHttpProxyAgent({ ...(readProxies(environment) ?? NO_PROXIES), ...HTTP_1_ONLY, proxyTunnel: false });
}

/** For a library that makes its own requests: a `fetch` through the same proxies as jobs' calls. */
export function createFetch(environment: NodeJS.ProcessEnv) {
  const dispatcher = newDispatcher(environment);
  return (url: string, options: RequestInit) => fetch(url, { ...options, dispatcher });
}

/** Sends Belfry's own requests through the same proxies as jobs' calls. It follows no redirect. */
export function createSender(environment: NodeJS.ProcessEnv) {
  return async (url: URL, options: OwnRequest) => {
    // They are rare, so no connection is kept.
    const dispatcher = newDispatcher(environment);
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
