import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { answerParent } from "./child.ts";
import type { Arrival, TargetQuestion } from "./target.ts";

const arrivals: Arrival[] = [];

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  arrivals.push({ path: request.url ?? "", at: performance.timeOrigin + performance.now() });
  response.end("ok");
});
await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");

answerParent((question: TargetQuestion) => {
  if (question === "port") return (server.address() as AddressInfo).port;
  return question === "count" ? arrivals.length : arrivals.splice(0);
});
