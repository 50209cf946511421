import type { ServerResponse } from "node:http";
import { type Call, startWitness } from "./witness.ts";

export interface HornbillCall extends Call {
  service: string;
  api: string;
}

export interface HornbillOptions {
  instance?: string;
  apiKey?: string;
  /** Answers a call that was in order. By default it succeeds, with the result `requestId`. */
  answer?: (call: HornbillCall, response: ServerResponse) => void;
}

const DECLARATION = '<?xml version="1.0" encoding="utf-8" ?>\n';

export const hornbillResult = (params: string) =>
  `${DECLARATION}<methodCallResult status="ok">\n\t<params>${params}</params>\n</methodCallResult>\n`;

export const hornbillFailure = (error: string) =>
  `${DECLARATION}<methodCallResult status="fail">\n\t<state><code>0200</code><error>${error}</error></state>\n</methodCallResult>\n`;

/**
 * A stand-in for a Hornbill instance and for the look-up that finds it, written from the protocol. Give a job `apiUrl` as
 * its instance, or set `hornbillLookupUrls` to `[url]`: the default addresses are Hornbill's own.
 */
export async function startHornbill({
  instance = "acme",
  apiKey = "stand-in-key",
  answer = (_, response) => response.end(hornbillResult("<requestId>IN00000042</requestId>")),
}: HornbillOptions = {}) {
  const apiPath = `/${instance}/xmlmc/`;
  const isApiCall = (call: Call) => call.method === "POST" && call.path.startsWith(apiPath);
  const asApiCall = (call: Call): HornbillCall => ({
    ...call,
    service: call.path.slice(apiPath.length).replace(/^\/|\/$/g, ""),
    api: call.query.method ?? "",
  });

  function faultOf({ headers, body, service, api }: HornbillCall): string | undefined {
    if (headers.authorization !== `ESP-APIKEY ${apiKey}`) return "The API key is not valid";
    if (headers["content-type"] !== "text/xmlmc") return "The content type is not text/xmlmc";
    const isEnvelope = body.startsWith(`<methodCall service="${service}" method="${api}">`);
    return isEnvelope && body.endsWith("</methodCall>") ? undefined : "The body is not a call of this method";
  }

  const witness = await startWitness((call, response) => {
    if (call.method === "GET" && call.path === `/instances/${instance}/zoneinfo`) {
      const zoneinfo = { endpoint: `${witness.url}/${instance}/`, message: "Success" };
      response.setHeader("content-type", "application/json").end(JSON.stringify({ zoneinfo }));
    } else if (isApiCall(call)) {
      const fault = faultOf(asApiCall(call));
      response.setHeader("content-type", "text/xmlmc; charset=utf-8");
      if (fault) response.end(hornbillFailure(fault));
      else answer(asApiCall(call), response);
    } else response.writeHead(404).end();
  });

  return {
    url: witness.url,
    apiUrl: witness.url + apiPath,
    instance,
    apiKey,
    /** Everything that arrived, look-ups too. */
    requests: witness.calls,
    calls: () => witness.calls.filter(isApiCall).map(asApiCall),
    /** The first `count` API calls, past or future. */
    waitForCalls: async (count: number) => (await witness.waitForCalls(count, isApiCall)).map(asApiCall),
    close: witness.close,
  };
}
