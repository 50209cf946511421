import { readFileSync } from "node:fs";
import { createModuleRunner } from "@belfry/actions/module";
import { systemClock } from "@belfry/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { startWitness } from "../../../../test/support/witness.ts";
import { expectProblem, testApp } from "../test-app.ts";
import { next, teamApp } from "./team.ts";

// Only a built server has the thread that reads imports.
vi.mock("../../src/importing/reader.ts", async (original) => ({
  ...(await original()),
  withReaderThread: async (work) => (await import("../inline-reader.ts")).withInlineReader(work),
}));

const ROLES = ["viewer", "operator", "admin"];

/** Written out here, and not read from the routes, so that a new route fails until somebody has decided on it. */
const ROUTES = {
  open: `
    GET /api/health, GET /api/sign-in-methods, POST /api/login, GET /login, GET /login/oidc, GET /login/oidc/callback,
    GET /callbacks/{token}, POST /callbacks/{token}, GET /callbacks/{token}/progress, POST /callbacks/{token}/progress,
    POST /callbacks/{token}/log, GET /hooks/{job}, POST /hooks/{job}, PUT /hooks/{job}, PATCH /hooks/{job},
    DELETE /hooks/{job}`,
  viewer: `
    GET /api/me, POST /api/me/password, POST /api/logout, GET /api/openapi.json, GET /api/schema.json, GET /metrics,
    GET /api/status, GET /api/settings, GET /api/jobs, GET /api/job-counts, GET /api/tags, GET /api/jobs/{name},
    GET /api/jobs/{name}/revisions, GET /api/runs, GET /api/runs/{id}, GET /api/runs/{id}/log,
    GET /api/runs/{id}/log-lines, GET /api/log-search, GET /api/runs/{id}/attachments,
    GET /api/runs/{id}/attachments/{name}, GET /api/flows, GET /api/flows/{name}, GET /api/flow-runs/{flowId},
    GET /api/sources, GET /api/queues, GET /api/nodes, GET /api/calendars, GET /api/vars, GET /api/secrets,
    GET /api/timeline, GET /api/timeline/load, GET /api/modules, GET /api/alerts, GET /api/snoozes, GET /api/export,
    POST /api/schedules/preview, POST /api/schedules/read, GET /api/channels, GET /api/channels/{name}`,
  operator: `
    POST /api/pause, POST /api/resume, POST /api/jobs/{name}/pause, POST /api/jobs/{name}/resume,
    POST /api/jobs/{name}/run, POST /api/jobs/{name}/backfill, POST /api/runs/{id}/cancel, POST /api/runs/{id}/rerun,
    POST /api/runs/{id}/resume, POST /api/runs/{id}/approve, POST /api/runs/{id}/reject,
    POST /api/queues/{name}/pause, POST /api/queues/{name}/resume, POST /api/nodes/{name}/drain,
    POST /api/nodes/{name}/resume, POST /api/bulk/jobs/pause, POST /api/bulk/jobs/resume, POST /api/bulk/jobs/run,
    POST /api/bulk/runs/cancel, POST /api/bulk/runs/rerun, POST /api/modules/{name}/execute, POST /api/snooze,
    DELETE /api/snooze, POST /api/jobs/{name}/snooze, DELETE /api/jobs/{name}/snooze`,
  admin: `
    PATCH /api/settings, PUT /api/jobs/{name}, DELETE /api/jobs/{name}, POST /api/jobs/{name}/rename,
    POST /api/jobs/{name}/rollback, POST /api/bulk/jobs/delete, POST /api/apply, POST /api/apply/check,
    POST /api/import, PUT /api/queues/{name}, DELETE /api/queues/{name}, DELETE /api/nodes/{name},
    PUT /api/calendars/{name}, DELETE /api/calendars/{name}, PUT /api/vars/{name}, DELETE /api/vars/{name},
    PUT /api/secrets/{name}, DELETE /api/secrets/{name},
    PUT /api/channels/{name}, DELETE /api/channels/{name}, POST /api/channels/{name}/test, GET /api/audit,
    GET /api/users, POST /api/users, PUT /api/users/{name}, DELETE /api/users/{name}, GET /api/tokens,
    POST /api/tokens, DELETE /api/tokens/{name}, POST /api/login-links`,
};

const LEAST_ROLE = Object.fromEntries(
  Object.entries(ROUTES).flatMap(([role, routes]) => routes.split(",").map((route) => [route.trim(), role])),
);

const EVENTS = { followLog: "viewer", unfollowLog: "viewer", followFeed: "viewer", unfollowFeed: "viewer" };

test("every documented route lets in the roles that it should, and no others", async () => {
  const { api, holding, token } = await teamApp();
  const documented = Object.entries((await api("GET", "/api/openapi.json")).paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, it]) => [`${method.toUpperCase()} ${path}`, it["x-role"] ?? "open"]),
  );
  expect(Object.fromEntries(documented)).toEqual(LEAST_ROLE);

  const callers = { nobody: holding({}), stranger: holding({ authorization: "Bearer belfry_wrong" }) };
  for (const role of ROLES) callers[role] = await token(role, role);
  const [found, expected] = [{}, {}];
  for (const [route, least] of Object.entries(LEAST_ROLE)) {
    const [method, path] = route.split(" ");
    for (const [who, caller] of Object.entries(callers)) {
      const rank = ROLES.indexOf(who);
      for (const verb of method === "GET" ? ["GET", "HEAD"] : [method]) {
        const { statusCode } = await caller.call(verb, path.replace(/\{\w+\}/g, "x"));
        const key = `${verb} ${path} as ${who}`;
        found[key] = [401, 403, 500].includes(statusCode) ? statusCode : "let in";
        expected[key] = rank >= ROLES.indexOf(least) ? "let in" : rank < 0 ? 401 : 403;
      }
    }
  }
  expect(found).toEqual(expected);
});

test("every socket event needs a sign-in, and works for the roles that it should", async () => {
  const { api, holding, token, journal, waitingRun } = await teamApp();
  const source = readFileSync(new URL("../../../../packages/model/src/live.ts", import.meta.url), "utf8");
  const declared = source
    .split("interface ClientEvents")[1]
    .split("\n}")[0]
    .match(/(?<=^ {2})\w+(?=\()/gm);
  expect(declared.sort()).toEqual(Object.keys(EVENTS).sort());
  await expect(holding({}).connect()).rejects.toThrow("not signed in");
  await expect(holding({ authorization: "Bearer belfry_wrong" }).connect()).rejects.toThrow("not signed in");

  await api("PUT", "/api/jobs/ask", { action: { type: "approval" }, overlap: "allow" });
  for (const role of ROLES) {
    const runId = await waitingRun("ask");
    const socket = await (await token(role, role)).connect();
    const heard = [];
    socket.onAny((event) => heard.push(event));
    const settle = () =>
      Promise.all([next(socket, "logRefused"), socket.emit("followLog", { runId: "none", after: 0 })]);

    const [[, , received]] = await Promise.all([next(socket, "log"), socket.emit("followLog", { runId, after: 0 })]);
    received();
    await Promise.all([next(socket, "feed"), socket.emit("followFeed", { level: "info" })]);
    socket.emit("unfollowLog", runId).emit("unfollowFeed").emit("cancel", runId).emit("constructor");
    await settle();
    heard.length = 0;
    journal.warn("Nobody follows this.");
    await api("POST", `/api/runs/${runId}/approve`);
    await settle();
    expect(heard).toEqual(["changed", "logRefused"]);
  }
});

test("every route that changes something is in the audit under its caller's name", async () => {
  // Its one run is cancelled before it starts.
  const moduleRunner = await createModuleRunner({ clock: systemClock, environment: {}, binFolder: "", find: vi.fn() });
  const { api, audit, engine, store, startEngine, token, waitingRun } = await teamApp({ start: false, moduleRunner });
  const away = { name: "away", holder: null, state: "stopped", isPrimary: 0, queues: null, keyPrint: "", startedAt: 0 };
  await store.transact(({ nodes }) => nodes.join({ ...away, leftovers: "[]" }));
  await startEngine();
  const callers = { operator: await token("operator", "operator"), admin: await token("admin", "admin") };
  const walked = [];
  async function change(route: string, name = "", body = undefined) {
    const [method, path] = route.split(" ");
    const [{ id: last }] = await audit("limit=1");
    const answer = await callers[LEAST_ROLE[route]].api(method, path.replace(/\{\w+\}/, name), body);
    const actors = (await audit("limit=20")).filter(({ id }) => id > last).map(({ actor }) => actor);
    expect([route, ...new Set(actors)]).toEqual([route, `token:${LEAST_ROLE[route]}`]);
    walked.push(route);
    return answer;
  }

  const ask = { action: { type: "approval" }, overlap: "allow", schedules: [{ cron: "0 3 * * *" }] };
  const jobs = (...names) => names.map((name) => ({ ...ask, name }));
  await change("PUT /api/jobs/{name}", "ask", ask);
  await change("POST /api/apply", "", { jobs: [...jobs("a", "b"), { ...ask, name: "ask", tags: ["new"] }] });
  await change("POST /api/import", "", { text: JSON.stringify({ jobs: jobs("imported") }), apply: true });
  await change("POST /api/jobs/{name}/rollback", "ask", { revision: 1 });
  await change("POST /api/jobs/{name}/rename", "a", { name: "c" });
  await change("DELETE /api/jobs/{name}", "c");
  await change("POST /api/bulk/jobs/delete", "", { names: ["b"] });
  await change("PATCH /api/settings", "", { instanceName: "East" });
  await change("POST /api/login-links");

  await change("POST /api/runs/{id}/approve", await waitingRun("ask"));
  const rejected = await change("POST /api/runs/{id}/reject", await waitingRun("ask"));
  await change("POST /api/runs/{id}/resume", rejected.id);
  await change("POST /api/runs/{id}/rerun", rejected.id);
  await change("POST /api/bulk/runs/rerun", "", { ids: [rejected.id] });
  await change("POST /api/runs/{id}/cancel", (await change("POST /api/jobs/{name}/run", "ask")).id);
  await change("POST /api/bulk/runs/cancel", "", { ids: [await waitingRun("ask")] });
  await change("POST /api/bulk/jobs/run", "", { names: ["ask"] });
  await change("POST /api/jobs/{name}/backfill", "ask", { from: "2027-02-01T03:00" });

  await change("POST /api/pause");
  const action = { type: "module", module: "shop", method: "order" };
  await engine.sources.load({ kind: "module", name: "shop" }, { jobs: [] }, { methods: ["order"] });
  await api("PUT", "/api/jobs/shop.order", { action });
  await api(
    "POST",
    `/api/runs/${(await change("POST /api/modules/{name}/execute", "shop", { method: "order" })).id}/cancel`,
  );
  await change("POST /api/resume");

  const values = {
    queues: {},
    calendars: { dates: ["2027-12-25"] },
    vars: { value: "1" },
    secrets: { value: "hunter22" },
  };
  for (const [kind, body] of Object.entries(values)) {
    await change(`PUT /api/${kind}/{name}`, "x", body);
    await change(`DELETE /api/${kind}/{name}`, "x");
  }
  for (const verb of ["pause", "resume"]) {
    await change(`POST /api/jobs/{name}/${verb}`, "ask");
    await change(`POST /api/queues/{name}/${verb}`, "default");
    await change(`POST /api/bulk/jobs/${verb}`, "", { names: ["imported"] });
  }
  for (const path of ["/api/snooze", "/api/jobs/{name}/snooze"]) {
    await change(`POST ${path}`, "ask", { for: "1h" });
    await change(`DELETE ${path}`, "ask");
  }
  const witness = await startWitness();
  onTestFinished(() => witness.close());
  await change("PUT /api/channels/{name}", "chat", { type: "webhook", url: witness.url });
  await change("POST /api/channels/{name}/test", "chat");
  await change("DELETE /api/channels/{name}", "chat");

  await change("POST /api/nodes/{name}/drain", "test");
  await change("POST /api/nodes/{name}/resume", "test");
  await change("DELETE /api/nodes/{name}", "away");

  await change("POST /api/users", "", { name: "acc", role: "viewer", password: "long enough" });
  await change("PUT /api/users/{name}", "acc", { role: "operator" });
  await change("DELETE /api/users/{name}", "acc");
  await change("POST /api/tokens", "", { name: "ci", role: "viewer" });
  await change("DELETE /api/tokens/{name}", "ci");

  const changing = Object.keys(LEAST_ROLE).filter((route) => !route.startsWith("GET ") && LEAST_ROLE[route] in callers);
  expect([...walked, "POST /api/apply/check"].sort()).toEqual(changing.sort());
});

test("a route that declares no role is an admin's", async () => {
  const { app, call } = await testApp();
  app.get("/later", async () => "private");
  const { token } = (await call("POST", "/api/tokens", { name: "ci", role: "operator" })).json();
  const asOperator = await call("GET", "/later", undefined, { authorization: `Bearer ${token}` });
  expectProblem(asOperator, 403, "needs the role admin, and yours is operator");
  expect((await call("GET", "/later")).body).toBe("private");
});
