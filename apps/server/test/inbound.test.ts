import { LIMITS } from "@belfry/model";
import { describe, expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../test/support/runs.ts";
import { startWitness } from "../../../test/support/witness.ts";
import { command, expectProblem, testApp } from "./test-app.ts";

const JSON_TYPE = "application/json";
const FORM = "application/x-www-form-urlencoded";
const DEEP = `${"[".repeat(40)}${"]".repeat(40)}`;

function sender({ app }) {
  return (method, url, type?, payload?, headers = {}) =>
    app.inject({ method, url, payload, headers: { ...(type && { "content-type": type }), ...headers } });
}

function waiting({ api }, id) {
  return eventually("the wait", async () => (await api("GET", `/api/runs/${id}`)).status === "waiting");
}

describe("a callback", () => {
  async function waitingRun() {
    const server = await testApp();
    const witness = await startWitness();
    onTestFinished(witness.close);
    const action = { type: "http", url: witness.url, headers: { back: "{{ run.callbackUrl }}" }, callback: true };
    await server.api("PUT", "/api/jobs/ask", { action });
    const { id } = await server.api("POST", "/api/jobs/ask/run");
    await waiting(server, id);
    const path = new URL(witness.calls[0].headers.back).pathname;
    return { ...server, id, path, send: sender(server), run: () => server.api("GET", `/api/runs/${id}`) };
  }

  test.each([
    ["GET", "", JSON_TYPE, undefined, null],
    ["POST", "?status=success&rows=3", JSON_TYPE, "", { rows: "3" }],
    ["POST", "?rows=3", "application/vnd.a+json; charset=utf-8", '{"id":9007199254740993}', { id: "9007199254740993" }],
    ["GET", "", JSON_TYPE, "[1]", [1]],
    ["POST", "", JSON_TYPE, "{broken", "{broken"],
    ["POST", "", JSON_TYPE, DEEP, DEEP],
    ["POST", "", FORM, "a=1+2&b=%C3%A4&b=c", { a: "1 2", b: ["ä", "c"] }],
    ["POST", "", FORM, "all done", "all done"],
    ["POST", "", undefined, "done", "done"],
    ["POST", "", "no type at all", Buffer.from([0x61, 0xff]), "a\ufffd"],
  ])("%s %s as %s with %s ends the run", async (method, query, type, body, output) => {
    const { send, path, run } = await waitingRun();
    const foreign = { origin: "https://elsewhere.example", "sec-fetch-site": "cross-site" };
    expect((await send(method, path + query, type, body, foreign)).statusCode).toBe(200);
    const ended = await run();
    expect([ended.status, ended.output]).toEqual(["succeeded", output]);
  });

  test("that is refused changes nothing, and its token is never repeated", async () => {
    const { send, path, run, logged } = await waitingRun();
    for (const [status, ...request] of [
      [405, "HEAD", path],
      [405, "PUT", path],
      [400, "GET", `${path}?status=failed`],
      [400, "GET", `${path}?status=`],
      [400, "GET", `${path}?status=success&status=failure`],
      [404, "GET", `${path}/done`],
      [404, "GET", `${path}&status=failure`],
      [400, "GET", `${path}%`],
      [400, "POST", `${path}/progress?percent=101`],
      [400, "POST", `${path}/progress`],
      [400, "POST", `${path}/log`],
      [413, "POST", path, "text/plain", "x".repeat(LIMITS.inboundBytes + 1)],
    ]) {
      const { statusCode, body, headers } = await send(...request);
      expect([statusCode, headers.allow], body).toEqual([status, status === 405 ? "GET, POST" : undefined]);
      expect(body + logged).not.toContain(path.slice(-16));
    }
    expect(await run()).toMatchObject({ status: "waiting" });
  });

  test("reports progress and lines, then a failure, which a repeat does not undo", async () => {
    const { send, call, path, run, id } = await waitingRun();
    await send("POST", `${path}/progress?percent=40`, JSON_TYPE, '{"message":"Copying"}');
    expect((await run()).progress).toEqual({ percent: 40, message: "Copying" });
    await send("POST", `${path}/log`, FORM, "rows=1+1");
    expect((await call("GET", `/api/runs/${id}/log`)).body).toContain("rows=1+1\n");
    await send("POST", `${path}?status=failure`, "text/plain", "Disk full");
    expect((await send("GET", path)).statusCode).toBe(200);
    expect(await run()).toMatchObject({ status: "failed", reason: expect.stringContaining("Disk full") });
  });

  test("after a cancel is gone", async () => {
    const { send, api, path, id } = await waitingRun();
    await api("POST", `/api/runs/${id}/cancel`);
    expectProblem(await send("GET", path), 410, "cancelled");
  });
});

describe("a hook", () => {
  const KEY = "the-key-of-the-hook";
  const HOOK = `/hooks/a?token=${KEY}`;

  async function hooked(job, hook = {}) {
    const server = await testApp();
    await server.api("PUT", "/api/secrets/KEY", { value: KEY });
    await server.api("PUT", "/api/jobs/a", { ...job, hook: { token: "{{ secrets.KEY }}", ...hook } });
    return { ...server, send: sender(server) };
  }

  test("sets declared parameters from the query and the body, never the token", async () => {
    const { send, finished } = await hooked(command("true", { params: { status: "", n: 0, token: "own" } }));
    const json = await send("POST", `${HOOK}&status=paid&other=1`, JSON_TYPE, '{"n":2,"token":"x"}');
    expect(json.statusCode).toBe(202);
    expect((await finished(json.json().id)).params).toEqual({ status: "paid", n: 2, token: "own" });
    const form = await send("POST", "/hooks/a", FORM, "n=3", { authorization: `Bearer ${KEY}` });
    expect((await finished(form.json().id)).params).toEqual({ status: "", n: "3", token: "own" });
  });

  test("starts nothing for a stranger, a cookie, a wrong method or a broken body", async () => {
    const { send, api, sessionCookie } = await hooked(command("true"));
    expectProblem(await send("POST", "/hooks/a?token=wrong", JSON_TYPE, "{"), 401, "token");
    expectProblem(
      await send("POST", "/hooks/a", undefined, undefined, { cookie: await sessionCookie() }),
      401,
      "token",
    );
    expect(await send("HEAD", HOOK)).toMatchObject({ statusCode: 405, headers: { allow: "POST" } });
    expectProblem(await send("POST", HOOK, JSON_TYPE, "{"), 400, "not valid JSON");
    expectProblem(await send("POST", HOOK, FORM, '{"a":1}'), 400, JSON_TYPE);
    expectProblem(await send("POST", `/hooks/a&token=${KEY}`), 404, /^(?!.*the-key)/);
    expect((await api("GET", "/api/runs")).items).toEqual([]);
  });

  test("says when its start was skipped, and when to come back", async () => {
    const { send, api } = await hooked(command("true"), { perMinute: 1 });
    await api("POST", "/api/jobs/a/pause");
    expectProblem(await send("POST", HOOK), 409, "paused");
    expect(await send("POST", HOOK)).toMatchObject({ statusCode: 429, headers: { "retry-after": "60" } });
  });

  test("of a heartbeat says whether the ping was awaited", async () => {
    const server = await hooked({ action: { type: "heartbeat" }, schedules: [{ cron: "0 3 * * *" }] });
    const { send, api, finished } = server;
    const { id } = await api("POST", "/api/jobs/a/run");
    await waiting(server, id);
    expect((await send("HEAD", HOOK)).statusCode).toBe(405);
    expectProblem(await send("GET", `${HOOK}&status=1`), 400, "success, failure");
    const ping = await send("POST", `${HOOK}&rows=3`, JSON_TYPE);
    expect([ping.statusCode, ping.json()]).toEqual([200, { awaited: true, id }]);
    expect((await finished(id)).output).toEqual({ rows: "3" });
    expect((await send("POST", HOOK, JSON_TYPE, "{")).json()).toEqual({ awaited: false, id: null });
  });
});

test("a flow is listed, rejected by a token, resumed, and approved in a browser", async () => {
  const server = await testApp();
  const { app, api, sessionCookie } = server;
  const jobs = [
    { name: "ask", action: { type: "approval" } },
    command("true", { name: "do", after: [{ job: "ask" }] }),
  ];
  await api("POST", "/api/apply", { jobs });
  expect(await api("GET", "/api/flows")).toEqual({ items: [{ name: "ask", jobs: 2, status: "idle" }], cursor: null });
  expect((await api("GET", "/api/flows/do")).items.map(({ name }) => name).sort()).toEqual(["ask", "do"]);

  const first = await api("POST", "/api/jobs/ask/run");
  await waiting(server, first.id);
  const rejected = await api("POST", `/api/runs/${first.id}/reject`, { comment: "Not yet" });
  expect(rejected).toMatchObject({ status: "failed", reason: "Rejected by the admin token: Not yet" });

  const { id } = await api("POST", `/api/runs/${first.id}/resume`);
  await waiting(server, id);
  const headers = { cookie: await sessionCookie(), "x-forwarded-for": "192.0.2.1" };
  const approved = await app.inject({ method: "POST", url: `/api/runs/${id}/approve`, headers });
  expect(approved.json().output.by).toMatch(/^browser session [0-9a-f]{8} from 127\.0\.0\.1$/);
  expect((await api("GET", `/api/flow-runs/${first.flowId}`)).items.map(({ job }) => job)).toEqual([
    "ask",
    "ask",
    "do",
  ]);
});
