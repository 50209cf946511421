import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { io } from "socket.io-client";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../../test/support/postgres.ts";
import { eventually } from "../../../../test/support/runs.ts";
import { command, scratchFolder, serving } from "../scratch.ts";
import { roundRobin } from "./balancer.ts";
import { emptyDatabase, newKey } from "./database.ts";

async function twoNodes(url: string) {
  const env = { BELFRY_DATABASE_URL: url, BELFRY_SECRET_KEY: newKey() };
  const [a, b] = await Promise.all(["a", "b"].map((name) => serving({ args: ["--node", name], env })));
  const origin = await roundRobin([a.url, b.url]);
  const link = (await a.api("POST", "/api/login-links")).url.replace(a.url, origin);
  const cookie = (await fetch(link, { redirect: "manual" })).headers.getSetCookie()[0].split(";")[0];
  const call = (method: string, path: string, json?) =>
    fetch(origin + path, {
      method,
      body: JSON.stringify(json),
      headers: { cookie, origin, "content-type": "application/json" },
    });
  function newSocket() {
    const socket = io(origin, { transports: ["websocket"], extraHeaders: { cookie, origin }, forceNew: true });
    onTestFinished(() => void socket.close());
    return socket;
  }
  /** One socket on each node. */
  async function sockets() {
    const first = newSocket();
    await once(first, "connect");
    const second = newSocket();
    await once(second, "connect");
    return [first, second];
  }
  return { a, b, link, call, newSocket, sockets };
}

test("a session, its writes and its sign-out hold on whichever node is asked", async () => {
  const { link, call, sockets } = await twoNodes(await emptyDatabase());
  const read = async (path: string) => (await call("GET", path)).json();
  expect([(await read("/api/status")).node, (await read("/api/status")).node].sort()).toEqual(["a", "b"]);
  expect((await fetch(link, { redirect: "manual" })).headers.get("location")).toBe("/?signIn=expired");

  for (let round = 0; round < 20; round++) {
    await call("PUT", "/api/vars/ROUND", { value: `${round}` });
    expect((await read("/api/vars")).items).toEqual([{ name: "ROUND", value: `${round}` }]);
  }

  const dropped = (await sockets()).map((socket) => once(socket, "disconnect"));
  expect((await call("POST", "/api/logout")).status).toBe(204);
  expect([(await call("GET", "/api/jobs")).status, (await call("GET", "/api/jobs")).status]).toEqual([401, 401]);
  for (const [reason] of await Promise.all(dropped)) expect(reason).toBe("io server disconnect");
});

test("while the database is away all is 503, and afterwards sockets and their logs go on", async () => {
  const postgres = await startPostgres({ durable: false });
  onTestFinished(() => postgres.dispose());
  const { a, b, call, newSocket, sockets } = await twoNodes(postgres.url);
  const gate = join(scratchFolder(), "gate");
  await a.api("PUT", "/api/jobs/slow", command(`echo before; until [ -e ${gate} ]; do sleep 0.05; done; echo after`));
  const { id } = await a.api("POST", "/api/jobs/slow/run");
  const viewers = await sockets();

  await postgres.stop();
  const logs = viewers.map(
    (socket) =>
      new Promise((resolve, reject) => {
        const lines: string[] = [];
        socket.on("logRefused", (_id, reason) => reject(new Error(reason))).on("disconnect", reject);
        socket.on("log", (_id, page, received) => {
          lines.push(...page.blocks.flatMap((block) => block.text.split("\n")));
          received();
          if (page.ended) resolve(lines);
        });
        socket.emit("followLog", { runId: id, after: 0 });
      }),
  );
  const latecomer = newSocket();
  const admitted = once(latecomer, "connect");
  for (const node of [a, b]) {
    await eventually("the alarm", async () => (await node.request("GET", "/api/health")).status === 503);
    expect((await node.request("GET", "/api/vars")).status).toBe(503);
  }
  for (const [method, path] of [
    ["GET", "/api/jobs"],
    ["POST", "/api/pause"],
    ["GET", "/login?token=any"],
  ]) {
    expect(await (await call(method, path)).json()).toMatchObject({ status: 503, detail: /PostgreSQL at/ });
  }

  await postgres.start();
  await admitted;
  writeFileSync(gate, "");
  for (const lines of await Promise.all(logs)) expect(lines).toEqual(expect.arrayContaining(["before", "after"]));
  await eventually("health", async () => (await b.request("GET", "/api/health")).status === 200);
});
