import { importFiles } from "@belfry/importers";
import { expect, onTestFinished, test } from "vitest";
import {
  callbackChain,
  change,
  code,
  exportOf,
  fork,
  inject,
  node,
  request,
  rule,
  set,
} from "../../../packages/importers/test/node-red/flows.ts";
import { type Answer, startWitness } from "../../../test/support/witness.ts";
import { testApp } from "./test-app.ts";

/** Imports a flow that calls a local service, and then starts the engine. */
async function running(flow: (service: string) => unknown[], answer?: Answer) {
  const service = await startWitness(answer);
  onTestFinished(() => service.close());
  const server = await testApp({ start: false });
  const url = await server.app.listen({ host: "127.0.0.1", port: 0 });
  const options = { timezone: "UTC", now: server.clock.now(), user: { name: "belfry", isRoot: false } };
  const { bundle, secrets } = importFiles([{ text: exportOf(...flow(service.url)) }], options);
  expect(bundle.jobs.filter(({ enabled }) => !enabled)).toEqual([]);
  await server.engine.apply({ ...bundle, settings: { publicUrl: url } }, { secrets });
  await server.startEngine();
  const runsOf = async (job: string) => (await server.api("GET", `/api/runs?job=Ops.${job}`)).items;
  return { ...server, url, service, runsOf };
}

test("a Node-RED chain with a callback runs as it did", async () => {
  const { service, runsOf, finished } = await running(callbackChain, ({ method }, response) =>
    response.writeHead(method === "DELETE" ? 202 : 200).end(),
  );
  const [emptying] = await service.waitForCalls(1);
  const { appid, appsecret, redirecturl } = emptying.headers as Record<string, string>;
  expect(emptying).toMatchObject({ method: "DELETE", path: "/stock", body: `${Date.parse("2027-03-01T12:00:00Z")}` });
  expect([appid, appsecret]).toEqual(["stock-keeper", "turnip-lantern-42"]);
  expect(await runsOf("fill")).toEqual([]);

  const reply = await fetch(redirecturl, { headers: { "Content-Type": "application/json", appid, appsecret } });
  expect(reply.status).toBe(200);
  const [, filling] = await service.waitForCalls(2);
  expect(filling).toMatchObject({ method: "GET", path: "/stock/fill", query: { items: "300", mode: "all" } });
  for (const job of ["empty", "fill"]) {
    expect(await finished((await runsOf(job))[0].id)).toMatchObject({ status: "succeeded" });
  }
});

test("a 404, a response's fields and a broken connection take their wires", async () => {
  const flow = (service: string) => [
    inject("start", { once: true }, "look"),
    request("look", { url: `${service}/look` }, "by"),
    fork("by", "statusCode", [rule("eq", 404), rule("else")], "prepare", "other"),
    code("prepare", "msg.payload = { id: msg.payload.id, at: Date.now(), note: '{{ kept }}' }; return msg", "create"),
    request("create", { method: "POST", url: `${service}/create` }),
    request("other", { url: `${service}/other` }),
    node("catch", "broken", { scope: ["create"] }, "word"),
    change("word", [set("payload", "error.message", "msg")], "report"),
    request("report", { method: "POST", url: `${service}/report` }),
  ];
  const { service, runsOf } = await running(flow, ({ path }, response) => {
    if (path === "/create") response.destroy();
    else response.writeHead(path === "/look" ? 404 : 200, { "content-type": "application/json" }).end('{"id":7}');
  });
  const [, create, report] = await service.waitForCalls(3);
  expect(JSON.parse(create.body)).toEqual({ id: 7, at: Date.parse("2027-03-01T12:00:00Z"), note: "{{ kept }}" });
  expect(report).toMatchObject({ path: "/report", body: (await runsOf("create"))[0].reason });
  expect(await runsOf("other")).toEqual([]);
});

test("an http in node that checks a header is a hook that checks it", async () => {
  const { service, url } = await running((service) => [
    node("http in", "door", { url: "/orders", method: "get" }, "guard"),
    fork("guard", "req.headers.appsecret", [rule("eq", "plum-stone-11"), rule("else")], ["sync", "reply"], "reply"),
    request("sync", { url: `${service}/sync/{{payload.shop}}` }),
    node("http response", "reply"),
  ]);
  const call = (appSecret: string) => fetch(`${url}/hooks/Ops.sync?shop=north`, { headers: { appSecret } });
  expect([(await call("wrong")).status, (await call("plum-stone-11")).status]).toEqual([401, 202]);
  expect(await service.waitForCalls(1)).toMatchObject([{ path: "/sync/north" }]);
});
