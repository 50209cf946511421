import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { onTestFinished } from "vitest";

/** A proxy that gives each request and each WebSocket to the next server in turn. */
export async function roundRobin(urls: string[]): Promise<string> {
  let turn = 0;
  const next = () => new URL(urls[turn++ % urls.length]);
  const server = createServer((asked, answer) => {
    const { method, headers, url: path } = asked;
    const passed = request(next(), { method, headers, path }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    });
    asked.pipe(passed.on("error", () => answer.destroy()));
  });
  server.on("upgrade", ({ url, headers }, client) => {
    const { hostname, port } = next();
    const upstream = connect(Number(port), hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    client.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
