import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Call {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  body: string;
  arrivedAt: number;
}

export type Answer = (call: Call, response: ServerResponse) => void;

const answerOk: Answer = (_, response) => response.setHeader("content-type", "application/json").end('{"ok":true}');

export type Witness = Awaited<ReturnType<typeof startWitness>>;

/** A local HTTP server that records what was really called. */
export async function startWitness(answer = answerOk) {
  const calls: Call[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const server = createServer(async (request, response) => {
    const arrivedAt = Date.now();
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://witness");
    // A caller that was killed in mid-request has still called.
    const body = await text(request).catch(() => "");
    const { method = "", headers } = request;
    const call = { method, path: pathname, query: Object.fromEntries(searchParams), headers, body, arrivedAt };
    calls.push(call);
    answer(call, response);
    arrivals.emit("call");
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls,

    /** The first `count` calls that match, past or future. */
    async waitForCalls(count: number, matches: (call: Call) => boolean = () => true): Promise<Call[]> {
      const found: Call[] = [];
      for (let next = 0; found.length < count; next++) {
        if (next === calls.length) await once(arrivals, "call");
        const call = calls[next] as Call;
        if (matches(call)) found.push(call);
      }
      return found;
    },

    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
