import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { SECOND, Status } from "@belfry/model";
import BetterSqlite3 from "better-sqlite3";
import { expect, test } from "vitest";
import { expectProblem, PAGE, testApp } from "./test-app.ts";

test("health is 503 until the engine has started, and other requests wait for that", async () => {
  const { app, api, startEngine } = await testApp({ start: false });
  const order = [];
  const early = api("GET", "/api/status").finally(() => order.push("answered"));
  expectProblem(await app.inject("/api/health"), 503, "starting");
  order.push("starting");
  await startEngine();
  expect(Status.parse(await early).node).toBe("test");
  expect(order).toEqual(["starting", "answered"]);
  expect((await app.inject("/api/health")).json()).toEqual({ status: "ok" });
});

test("health and writes are 503 while the database cannot be written, and recover unaided", async () => {
  const { app, api, call, clock, folder } = await testApp();
  const job = { action: { type: "command", run: "true" }, schedules: [{ every: "1s" }] };
  await api("PUT", "/api/jobs/a", job);
  const otherProgram = new BetterSqlite3(join(folder, "belfry.db")).exec("begin immediate");
  await clock.advance(SECOND);
  expectProblem(await app.inject("/api/health"), 503, "holds a lock");
  expectProblem(await call("PUT", "/api/jobs/b", job), 503, "holds a lock");
  otherProgram.close();
  await clock.advance(10 * SECOND);
  expect((await app.inject("/api/health")).statusCode).toBe(200);
});

test("a schedule is read from text and previewed", async () => {
  const { api, call } = await testApp();
  const schedule = await api("POST", "/api/schedules/read", { text: "0 0 12 ? * 6L", dialect: "quartz" });
  const preview = await api("POST", "/api/schedules/preview", { schedules: [schedule], timezone: "UTC", count: 2 });
  expect(preview.next).toEqual(["2027-03-26T12:00:00.000Z", "2027-04-30T12:00:00.000Z"]);
  expect((await api("POST", "/api/schedules/preview", { schedules: [{ cron: "0 0 31 2 *" }] })).next).toEqual([]);
  expectProblem(await call("POST", "/api/schedules/read", { text: "soon" }), 400, '"soon" is not a schedule');
});

test("a secret is listed by name and never read back", async () => {
  const { api, call } = await testApp();
  await api("PUT", "/api/secrets/KEY", { value: "hunter2hunter2" });
  expect((await api("GET", "/api/secrets")).items).toEqual([{ name: "KEY", updatedAt: "2027-03-01T12:00:00.000Z" }]);
  expect((await call("GET", "/api/secrets/KEY")).statusCode).toBe(404);
  expectProblem(await call("PUT", "/api/secrets/1st", { value: "x" }), 400, "not a valid name");
  await api("DELETE", "/api/secrets/KEY");
  expect((await api("GET", "/api/secrets")).items).toEqual([]);
});

test("paging through variables is not upset by a deletion", async () => {
  const { api } = await testApp();
  for (const name of ["c", "a", "d", "b"]) await api("PUT", `/api/vars/${name}`, { value: name.toUpperCase() });
  const first = await api("GET", "/api/vars?limit=2");
  await api("DELETE", "/api/vars/b");
  const second = await api("GET", `/api/vars?limit=2&cursor=${first.cursor}`);
  expect([...first.items, ...second.items].map(({ value }) => value)).toEqual(["A", "B", "C", "D"]);
  expect(second.cursor).toBeNull();
});

test("a queue is made, paused, resumed and deleted", async () => {
  const { api } = await testApp();
  const names = async () => (await api("GET", "/api/queues")).items.map(({ name }) => name);
  expect(await api("PUT", "/api/queues/erp", { concurrency: 1 })).toMatchObject({
    name: "erp",
    concurrency: 1,
    depth: 0,
  });
  expect((await api("POST", "/api/queues/erp/pause")).paused).toBe(true);
  expect((await api("POST", "/api/queues/erp/resume")).paused).toBe(false);
  expect(await names()).toEqual(["default", "erp"]);
  await api("DELETE", "/api/queues/erp");
  expect(await names()).toEqual(["default"]);
});

test("a calendar is typed in or sent as an .ics file", async () => {
  const { api, call } = await testApp();
  const event = ["BEGIN:VEVENT", "UID:1", "DTSTART;VALUE=DATE:20270302", "END:VEVENT"];
  const ics = ["BEGIN:VCALENDAR", "VERSION:2.0", ...event, "END:VCALENDAR", ""].join("\r\n");
  const headers = { "content-type": "text/calendar; charset=utf-8" };
  expect((await call("PUT", "/api/calendars/file", ics, headers)).statusCode).toBe(200);
  expect((await call("PUT", "/api/calendars/file", "nonsense", headers)).statusCode).toBe(400);
  await api("PUT", "/api/calendars/typed", { dates: ["2027-03-03"] });
  const schedules = [{ cron: "0 3 * * *", except: ["file", "typed"] }];
  expect((await api("POST", "/api/schedules/preview", { schedules, count: 1 })).next).toEqual([
    "2027-03-04T03:00:00.000Z",
  ]);
  await api("DELETE", "/api/calendars/file");
  expect((await api("GET", "/api/calendars")).items).toEqual([{ name: "typed", dates: ["2027-03-03"] }]);
});

test("a change of settings keeps the others, and binds the next job", async () => {
  const { api, call } = await testApp();
  const before = await api("GET", "/api/settings");
  expect(await api("PATCH", "/api/settings", { minInterval: "1m" })).toEqual({ ...before, minInterval: "1m" });
  const job = { action: { type: "command", run: "true" }, schedules: [{ every: "10s" }] };
  expectProblem(await call("PUT", "/api/jobs/a", job), 400, "minInterval");
});

test("the OpenAPI document describes bodies, answers and problems, with no loose reference", async () => {
  const { api } = await testApp();
  const document = await api("GET", "/api/openapi.json");
  const { put, delete: remove } = document.paths["/api/jobs/{name}"];
  expect(put.requestBody.content["application/json"].schema.properties).toHaveProperty("schedules");
  expect(Object.keys(put.responses)).toEqual(["200", "201", "default"]);
  expect(put.responses.default.content).toHaveProperty(["application/problem+json"]);
  expect(remove.responses[204].content).toBeUndefined();
  expect(document.paths["/api/jobs/{name}/run"].post.requestBody.required).toBe(false);
  expect(document.paths["/api/runs/{id}/log"].get.responses[200].content).toEqual({
    "text/plain": { schema: { type: "string" } },
  });
  for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)) {
    expect(document).toHaveProperty(reference.split("/"));
  }
});

test.each(["/", "/jobs/erp.sync", "/jobs/a.js", "/jobs/.hidden", "/jobs/a..b/edit", "/runs/01AB?tab=log", "/apiary"])(
  "%s is the dashboard's page, without sign-in and under a strict policy",
  async (url) => {
    const { app } = await testApp();
    const { statusCode, body, headers } = await app.inject({ url, headers: { "accept-encoding": "gzip, br" } });
    expect([statusCode, body, headers["cache-control"]]).toEqual([200, PAGE, "no-cache"]);
    expect(headers["content-security-policy"]).toContain("default-src 'self'");
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|upgrade-insecure|\*|data:/);
  },
);

test("assets are sent compressed and cached, and a missing one is not the page", async () => {
  const { app } = await testApp();
  const { headers } = await app.inject({ url: "/assets/app-1a2b.js", headers: { "accept-encoding": "gzip, br" } });
  expect(headers["content-encoding"]).toBe("br");
  expect(headers["content-type"]).toContain("javascript");
  expect(headers["cache-control"]).toContain("immutable");
  expect(headers.vary).toMatch(/accept-encoding/i);
  expectProblem(await app.inject("/assets/gone.js"), 404, "gone.js");
});

test("large answers and logs are compressed for those who ask, and small ones never", async () => {
  const { call, finished, runCommand } = await testApp();
  const id = await runCommand("count", "seq 5000");
  await finished(id);
  const gzip = { "accept-encoding": "gzip, br" };
  for (const path of ["/api/openapi.json", `/api/runs/${id}/log`]) {
    const packed = await call("GET", path, undefined, gzip);
    expect(packed.headers["content-encoding"]).toBe("gzip");
    expect(gunzipSync(packed.rawPayload).toString()).toBe((await call("GET", path)).body);
  }
  expect((await call("GET", "/api/status", undefined, gzip)).headers["content-encoding"]).toBeUndefined();
});
