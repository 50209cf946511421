import { LIMITS, Problem } from "@belfry/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { command, expectProblem, testApp } from "./test-app.ts";

const json = { "content-type": "application/json" };
const job = command("true");

test.each([
  ["a mistyped key", { ...job, shedules: [] }, {}, 400, 'Unknown key "shedules". Did you mean "schedules"?'],
  ["an unknown zone", { ...job, timezone: "Europe/Berlim" }, {}, 400, /timezone: .*Europe\/Berlim/],
  ["a bad expression", { ...job, schedules: [{ cron: "0 25 * * *" }] }, {}, 400, /schedules\[0\]\.cron: .*25/],
  ["another name", { ...job, name: "b" }, {}, 400, 'The body says "b", but the path says "a"'],
  ["malformed JSON", '{"action": 1,}', json, 400, /not valid JSON: .*position 13/],
  ["a reserved key", '{"params": {"__proto__": 1}}', json, 400, '"__proto__"'],
  ["bytes that are not UTF-8", Buffer.from('{"description":"\xe9"}', "latin1"), json, 400, "not UTF-8"],
  ["no body", "", json, 400, "The body is missing"],
  ["a list", [], {}, 400, "Expected an object, but found a list"],
  ["a form", "a=b", { "content-type": "application/x-www-form-urlencoded" }, 415, "Content-Type: application/json"],
  ["plain text", "{}", { "content-type": "text/plain" }, 415, '"text/plain"'],
  ["no content type", "{}", {}, 415, "no Content-Type"],
  ["a broken content type", "{}", { "content-type": "json" }, 415, "Content-Type: application/json"],
  ["a calendar", "BEGIN:VCALENDAR", { "content-type": "text/calendar" }, 415, "text/calendar"],
  ["too much", { ...job, description: "x".repeat(LIMITS.requestBytes) }, {}, 413, "larger than 2 MiB"],
  ["deep nesting", `{"params":{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}}`, json, 400, "nested more than 32"],
  ["an unreadable If-Match", job, { "if-match": "soon" }, 400, 'If-Match: "soon" is not a revision'],
])("%s is refused, and nothing is saved", async (_what, payload, headers, status, detail) => {
  const { call, api } = await testApp();
  expectProblem(await call("PUT", "/api/jobs/a", payload, headers), status, detail);
  expect((await api("GET", "/api/jobs")).items).toEqual([]);
});

test.each([
  ["GET", "/api/nothing", 404, 'no route GET "/api/nothing"'],
  ["GET", "/api", 404, "no route"],
  ["GET", "/api/jobs/a/run", 404, "no route"],
  ["POST", "/nothing", 404, "no route"],
  ["GET", "/api/jobs/%zz", 400, "% escape"],
  ["GET", "/api/jobs/a%20b", 400, "not a valid name"],
  ["GET", `/api/jobs/${"a".repeat(201)}`, 400, "at most 200"],
  ["GET", "/api/jobs/absent", 404, "absent"],
  ["GET", "/api/runs/absent", 404, "absent"],
  ["GET", "/api/runs/absent/log", 404, "absent"],
  ["GET", "/api/jobs?limit=1001", 400, "limit: 1001 is out of range"],
  ["GET", "/api/jobs?cursor=nonsense", 400, "cursor"],
  ["GET", "/api/runs?cursor=nonsense", 400, "cursor"],
  ["GET", "/api/runs?status=faild", 400, 'Did you mean "failed"?'],
  ["GET", "/api/runs?jobs=a", 400, 'Did you mean "job"?'],
])("%s %s is a problem", async (method, url, status, detail) => {
  const { call } = await testApp();
  expectProblem(await call(method, url), status, detail);
});

test("a write does not ignore what was meant to narrow it", async () => {
  const { call, api } = await testApp();
  await api("PUT", "/api/jobs/a", job);
  expectProblem(await call("POST", "/api/jobs/a/run?dryRun=true"), 400, 'no query, but got "dryRun"');
  expectProblem(await call("POST", "/api/pause", { job: "a" }), 400, 'no body, but got "job"');
  expect((await api("GET", "/api/runs")).items).toEqual([]);
  expect((await api("GET", "/api/status")).paused).toBe(false);
});

test.each(["hunter2", '"hunter2"', '{"value": hunter2}', '{"hunter2": ""}', '{"value": ["hunter2"]}', '{"value": ""}'])(
  "the secret body %s is refused without being quoted",
  async (payload) => {
    const { call, logged } = await testApp();
    const response = await call("PUT", "/api/secrets/KEY", payload, json);
    expectProblem(response, 400, '{ "value": "TEXT" }');
    expect(response.body + logged.join()).not.toContain("hunter2");
  },
);

test("an unexpected error goes to the log, masked, and not to the caller", async () => {
  const { app, engine, call, api, logged } = await testApp();
  app.get("/api/faulty", async () => {
    throw new Error("tripped over hunter2hunter2");
  });
  await api("PUT", "/api/secrets/KEY", { value: "hunter2hunter2" });
  const response = await call("GET", "/api/faulty?token=in-the-url");
  expectProblem(response, 500, "The server's log says why");
  expect(response.body).not.toContain("tripped");
  expect(logged.join()).toContain(`GET /api/faulty failed: Error: tripped over ${engine.mask("hunter2hunter2")}`);
  expect(logged.join()).not.toMatch(/hunter2|in-the-url/);
});

test("no JSON makes a route that takes a body fail", async () => {
  const { call, api, logged } = await testApp();
  await api("PUT", "/api/jobs/x", job);
  const routes = Object.entries((await api("GET", "/api/openapi.json")).paths).flatMap(([path, methods]) =>
    Object.keys(methods)
      .filter((method) => methods[method].requestBody)
      .map((method) => [method, path.replace(/\{\w+\}/, "x")]),
  );
  const key = fc.constantFrom(
    "value",
    "text",
    "schedules",
    "from",
    "revision",
    "dates",
    "ics",
    "jobs",
    "rate",
    "action",
  );
  const body = fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.oneof(fc.string(), fc.jsonValue()), { maxKeys: 2 }));
  await fc.assert(
    fc.property(fc.constantFrom(...routes), body, async ([method, url], value) => {
      const response = await call(method, url, JSON.stringify(value), json);
      expect(response.statusCode, logged.join("\n")).toBeLessThan(500);
      if (response.statusCode >= 400) Problem.parse(response.json());
    }),
    { seed: 1, numRuns: 600 },
  );
});
