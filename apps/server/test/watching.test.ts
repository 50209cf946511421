import { join } from "node:path";
import { MINUTE, SECOND } from "@belfry/model";
import BetterSqlite3 from "better-sqlite3";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createJournal } from "../src/process/journal.ts";
import { histogram } from "../src/watching/families.ts";
import { keepPinging } from "../src/watching/ping.ts";
import { Distribution } from "../src/watching/run-tally.ts";
import { command, expectProblem, TOKEN, testApp } from "./test-app.ts";

/** Holds a transaction open, so that the loop's next pass waits behind it. */
function clog(store) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  void store.transact(() => released);
  return release;
}

/** Every write to the table that the test write uses fails, while reads and empty commits go on. */
function breakWrites(folder: string) {
  const database = new BetterSqlite3(join(folder, "belfry.db"));
  database.exec("create trigger broken before insert on entries begin select raise(abort, 'no room'); end");
  return () => database.exec("drop trigger broken").close();
}

const ticking = { schedules: [{ every: "10s" }], action: { type: "approval" } };

describe("the health check", () => {
  test("fails while the loop is stalled, but not while it is idle or paused", async () => {
    const { app, api, clock, store } = await testApp();
    await api("POST", "/api/pause");
    await clock.advance(2 * MINUTE);
    expect((await app.inject("/api/health")).statusCode).toBe(200);
    await api("POST", "/api/resume");
    await api("PUT", "/api/jobs/a", ticking);
    await clock.advance(0);

    const release = clog(store);
    await clock.advance(20 * SECOND);
    expect((await app.inject("/api/health")).statusCode).toBe(200);
    await clock.advance(30 * SECOND);
    expectProblem(await app.inject("/api/health"), 503, /made no turn for \d+s/);
    expect(await scrape(app)).toMatchObject({ belfry_healthy: 0 });
    release();
    await clock.advance(SECOND);
    expect((await app.inject("/api/health")).statusCode).toBe(200);
  });

  test("finds out that an idle server cannot write", async () => {
    const { app, clock, folder } = await testApp();
    const mend = breakWrites(folder);
    await app.inject("/api/health");
    await clock.advance(5 * SECOND);
    expectProblem(await app.inject("/api/health"), 503, "no room");
    mend();
    await clock.advance(SECOND);
    expect((await app.inject("/api/health")).statusCode).toBe(200);
  });
});

async function scrape(app, query = "") {
  const response = await app.inject({ url: `/metrics${query}`, headers: { authorization: `Bearer ${TOKEN}` } });
  expect(response.headers["content-type"], response.body).toMatch(/^text\/plain; version=0\.0\.4/);
  const samples = [...response.body.matchAll(/^(\w\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
}

describe("/metrics", () => {
  test("tells of the runs before the first scrape, and of no dry run", async () => {
    const { app, api, clock, finished, runCommand } = await testApp();
    await finished(await runCommand("good", "true"));
    await finished(await runCommand("bad", "false"));
    await finished((await api("POST", "/api/jobs/bad/run", { dryRun: true })).id);
    await api("POST", "/api/queues/default/pause");
    const held = await runCommand("held", "true");
    expect(await scrape(app)).toMatchObject({
      'belfry_runs_total{status="succeeded"}': 1,
      'belfry_runs_total{status="failed"}': 1,
      'belfry_runs_total{status="missed"}': 0,
      belfry_run_duration_seconds_count: 2,
      'belfry_queue_depth{queue="default"}': 1,
      'belfry_queue_paused{queue="default"}': 1,
      'belfry_job_last_success_timestamp_seconds{job_name="good"}': clock.now() / SECOND,
      'belfry_job_last_success_timestamp_seconds{job_name="bad"}': 0,
      'belfry_job_failing{job_name="bad"}': 1,
      'belfry_jobs{state="failing"}': 1,
      'belfry_nodes{state="up"}': 1,
      'belfry_alert_deliveries{state="pending"}': 0,
      belfry_healthy: 1,
      process_resident_memory_bytes: expect.any(Number),
    });

    await clock.advance(3 * SECOND);
    await api("POST", "/api/queues/default/resume");
    await finished(held);
    expect(await scrape(app)).toMatchObject({
      'belfry_run_lateness_seconds_bucket{le="2.5"}': 2,
      'belfry_run_lateness_seconds_bucket{le="5"}': 3,
      'belfry_run_lateness_seconds_bucket{le="+Inf"}': 3,
      belfry_run_lateness_seconds_sum: 3,
    });
  });

  test("needs a sign-in, bounds its series, and takes tags", async () => {
    const { app, api, call } = await testApp();
    expect((await app.inject("/metrics")).statusCode).toBe(401);
    const jobs = Array.from({ length: 1003 }, (_, n) => command("true", { name: `job-${n}`, tags: [`tag ${n}`] }));
    await api("POST", "/api/apply", { jobs });
    const listed = (samples) => Object.keys(samples).filter((series) => series.startsWith("belfry_job_failing"));
    const all = await scrape(app);
    expect([listed(all).length, all['belfry_jobs_omitted{kind="other"}']]).toEqual([1000, 3]);
    expect(listed(await scrape(app, "?tag=tag+1002"))).toEqual(['belfry_job_failing{job_name="job-1002"}']);
    expect(listed(await scrape(app, "?tag=tag+1002&tag=tag+7"))).toHaveLength(2);
    expectProblem(await call("GET", "/metrics?limit=5001"), 400, /limit.*5,?000/);
    expectProblem(await call("GET", "/metrics?tags=a"), 400, /"tag"/);
  });

  test("a histogram's bucket counts every value up to its bound", async () => {
    const bounds = [0.01, 0.1, 1];
    const property = fc.property(fc.array(fc.integer({ min: -20, max: 1200 })), (values) => {
      const distribution = new Distribution(bounds);
      for (const ms of values) distribution.add(ms);
      const buckets = histogram("a", "", distribution).values.slice(0, 4);
      const expected = [...bounds, Infinity].map((bound) => values.filter((ms) => ms <= bound * SECOND).length);
      expect(buckets.map(({ value }) => value)).toEqual(expected);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("the ping", () => {
  const pingUrl = "https://monitor.example/ping/its-own-key";

  async function pinging() {
    const parts = await testApp();
    const pings: string[] = [];
    const stop = keepPinging({ ...parts, get: async (url) => void pings.push(url) });
    const pingsIn = async (ms) => {
      await parts.clock.advance(ms);
      return pings.splice(0);
    };
    return { ...parts, stop, pingsIn };
  }

  test("follows its settings, and its URL is never read back", async () => {
    const { api, call, pingsIn, stop } = await pinging();
    expect(await pingsIn(MINUTE)).toEqual([]);
    expect((await api("PATCH", "/api/settings", { pingUrl })).pingUrl).toBe("{{ secrets.PING_URL }}");
    expect(await pingsIn(2 * MINUTE)).toEqual([pingUrl, pingUrl, pingUrl]);
    for (const path of ["settings", "audit", "export", "secrets"]) {
      expect((await call("GET", `/api/${path}`)).body).not.toContain("its-own-key");
    }
    expect((await call("GET", "/api/export")).body).not.toContain("pingUrl");
    const refused = await call("PATCH", "/api/settings", { pingUrl: "monitor.example/its-own-key" });
    expectProblem(refused, 400, /^pingUrl: Write it as(?!.*its-own-key)/);

    await api("PATCH", "/api/settings", { pingUrl: `${pingUrl}-2` });
    expect(await pingsIn(MINUTE)).toEqual([`${pingUrl}-2`]);
    await api("PATCH", "/api/settings", { pingUrl: null });
    expect(await pingsIn(2 * MINUTE)).toEqual([]);
    stop();
  });

  test("falls silent while no run could start", async () => {
    const { api, store, folder, pingsIn, stop } = await pinging();
    await api("PATCH", "/api/settings", { pingUrl, pingEvery: "10s" });
    const mishaps = [
      async () => clog(store),
      async () => breakWrites(folder),
      async () => (await api("POST", "/api/nodes/test/drain")) && (() => api("POST", "/api/nodes/test/resume")),
    ];
    for (const mishap of mishaps) {
      expect(await pingsIn(20 * SECOND)).toContain(pingUrl);
      const mend = await mishap();
      expect(await pingsIn(40 * SECOND)).toEqual([]);
      await mend();
    }
    expect(await pingsIn(20 * SECOND)).toContain(pingUrl);
    stop();
  });

  test("says once that its secret is missing", async () => {
    const { api, logged, pingsIn, stop } = await pinging();
    await api("PATCH", "/api/settings", { pingUrl: "{{ secrets.MONITOR }}", pingEvery: "10s" });
    await pingsIn(30 * SECOND);
    await api("PUT", "/api/secrets/MONITOR", { value: pingUrl });
    expect(await pingsIn(10 * SECOND)).toEqual([pingUrl]);
    expect(logged.filter((line) => line.includes("ping"))).toEqual([
      expect.stringContaining("needs the secret MONITOR"),
      expect.stringContaining("gets through again"),
    ]);
    stop();
  });
});

test("any message is one line of JSON, masked before it is escaped", async () => {
  const secret = 'a "quoted"\\secret';
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    const lines = [];
    const output = { log: (line) => lines.push(line), error: (line) => lines.push(line) };
    const mask = (message) => message.replaceAll(secret, "***");
    createJournal({ clock: { now: () => 0 }, debug: false, format: "json", mask, output }).warn(`${text}\n ${secret}`);
    expect(
      lines
        .join()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([{ time: "1970-01-01T00:00:00.000Z", level: "warn", msg: `${text}\n ***` }]);
  });
  await fc.assert(property, { seed: 1 });
});
