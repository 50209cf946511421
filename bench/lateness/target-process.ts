import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { answerParent } from "./parent.ts";
import type { Arrival, TargetQuestion } from "./target.ts";

const ORIGINS = 4;
const SLOW_MS = 2000;

const arrivals: Arrival[] = [];

async function listen(): Promise<number> {
  const server = createServer({ keepAliveTimeout: 60_000 }, ({ url: path = "" }, response) => {
    arrivals.push({ path, at: performance.timeOrigin + performance.now() });
    if (path.endsWith("?slow")) setTimeout(() => response.end("ok"), SLOW_MS);
    else response.end("ok");
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  return (server.address() as AddressInfo).port;
}

const ports = await Promise.all(Array.from({ length: ORIGINS }, listen));

answerParent((question: TargetQuestion) => {
  if (question === "ports") return ports;
  return question === "count" ? arrivals.length : arrivals.splice(0);
});
