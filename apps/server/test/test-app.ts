import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { createPerformer } from "@belfry/actions";
import { createEngine } from "@belfry/engine";
import { TestClock } from "@belfry/engine/testing";
import { isActive } from "@belfry/model";
import { openSqliteStore } from "@belfry/store";
import { expect, onTestFinished } from "vitest";
import { openAlerts } from "../src/alerts.ts";
import { buildApp } from "../src/app.ts";
import { createJournal } from "../src/process/journal.ts";
import { openAccess } from "../src/sign-in/access.ts";
import { RunTally } from "../src/watching/run-tally.ts";

export const TOKEN = "a-token-for-the-tests";
const secretKey = randomBytes(32);
export const PAGE = "<!doctype html><title>Belfry</title>";

export const command = (run: string, more = {}) => ({ action: { type: "command", run }, ...more });

export function expectProblem(response, status: number, detail: string | RegExp) {
  expect(response.headers["content-type"]).toMatch(/^application\/problem\+json/);
  expect(response.json()).toMatchObject({ status, title: expect.any(String) });
  expect(response.statusCode).toBe(status);
  expect(response.json().detail).toMatch(detail);
}

function writeDashboard(webRoot: string) {
  mkdirSync(join(webRoot, "assets"), { recursive: true });
  writeFileSync(join(webRoot, "index.html"), PAGE);
  writeFileSync(join(webRoot, "assets/app-1a2b.js"), "export {};");
  writeFileSync(join(webRoot, "assets/app-1a2b.js.br"), brotliCompressSync("export {};"));
}

/** The real app on the real engine and SQLite, or on a given database, with a clock that only the test moves. */
export async function testApp({
  start = true,
  oidc = undefined,
  database = undefined,
  moduleRunner = undefined,
  node = "test",
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "belfry-app-"));
  const webRoot = join(folder, "web");
  writeDashboard(webRoot);
  const clock = new TestClock("2027-03-01T12:00:00Z");
  const opening = { now: clock.now() };
  const store = await (database?.open(opening) ?? openSqliteStore(join(folder, "belfry.db"), opening));
  const logged: string[] = [];
  const output = { log: (line) => logged.push(line), error: (line) => logged.push(line) };
  const journal = createJournal({ clock, debug: true, mask: (text) => engine.mask(text), output });
  const performer = createPerformer({
    clock,
    environment: process.env,
    modules: moduleRunner,
    commandDefaults: { env: {}, extraPath: folder },
  });
  const tally = new RunTally();
  const engine = await createEngine({
    observer: tally,
    store,
    performer,
    clock,
    journal,
    node,
    timezone: "UTC",
    secretKey,
  });
  const access = openAccess({ store, clock, journal, oidc, bearerTokens: { "the admin token": TOKEN }, dryRun: false });
  let announceStart: () => void;
  const started = new Promise<void>((resolve) => {
    announceStart = resolve;
  });
  const alerts = openAlerts({ engine, store, clock, journal });
  const modules = { folder: join(folder, "modules"), latest: async () => undefined };
  const app = await buildApp({ modules, engine, alerts, tally, ...access, clock, journal, started, webRoot });
  const startEngine = () => engine.start({ ownUrl: "http://belfry.test" }).then(announceStart);
  if (start) await startEngine();

  onTestFinished(async () => {
    const stopped = engine.stop();
    engine.interrupt();
    await stopped;
    await app.close();
    await performer.close();
    if (!database) await store.close();
    rmSync(folder, { recursive: true, force: true });
  });

  const call = (method, url: string, payload?, headers = {}) =>
    app.inject({ method, url, payload, headers: { authorization: `Bearer ${TOKEN}`, ...headers } });

  async function api(method, url: string, payload?) {
    const response = await call(method, url, payload);
    expect(response.statusCode, response.body).toBeLessThan(300);
    return response.body === "" ? undefined : response.json();
  }

  function finished(id: string) {
    return new Promise((resolve) => {
      const check = async () => {
        const run = await engine.runs.get(id);
        if (isActive(run.status)) return;
        stopListening();
        resolve(run);
      };
      const stopListening = engine.onChange(check);
      void check();
    });
  }

  async function runCommand(name: string, run: string): Promise<string> {
    await api("PUT", `/api/jobs/${name}`, command(run));
    return (await api("POST", `/api/jobs/${name}/run`)).id;
  }

  async function loginPath() {
    const { pathname, search } = new URL((await api("POST", "/api/login-links")).url);
    return pathname + search;
  }

  async function sessionCookie() {
    const [{ name, value }] = (await app.inject(await loginPath())).cookies;
    return `${name}=${value}`;
  }

  const parts = { app, engine, store, clock, journal, folder, logged };
  return { ...parts, startEngine, call, api, finished, runCommand, loginPath, sessionCookie };
}
