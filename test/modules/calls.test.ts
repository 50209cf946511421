import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isAlive, type Site, startSite } from "./site.ts";

const FILES = {
  "work.ts": `import { Context } from "belfry";
    import { execSync } from "node:child_process";
    export async function echo(ctx: Context, ...args: unknown[]) {
      console.log("one"); console.error("two"); ctx.log("three %d", 3); ctx.log.warn(ctx.secrets.KEY);
      execSync("echo four $BELFRY_JOB", { stdio: "inherit" });
      return { args, params: ctx.params, job: ctx.run.job, region: ctx.vars.region, key: ctx.secrets.KEY };
    }
    export const pid = () => process.pid;
    export const env = () => process.env;
    export async function services(ctx: Context) {
      for (let percent = 0; percent <= 100; percent++) ctx.progress(percent, "counting");
      ctx.attach("report.csv", "a,b");
      return ctx.startJob("follower", { n: 1 });
    }
    export const follow = (ctx: Context) => [ctx.params.n, ctx.upstream?.job];
    export async function unknownJob(ctx: Context) {
      await ctx.startJob("nobody");
    }
    export const rich = () => ({ big: 10n, set: new Set([1]), map: new Map([["a", 1]]) });
    export function circular() { const self: any = {}; self.self = self; return self; }
    export async function request(ctx: Context, url: string) { await (await fetch(url)).text(); return process.pid; }`,
  "bad.ts": `import { spawn } from "node:child_process";
    export function throws(): never {
      throw new RangeError("Too far");
    }
    export function exits() {
      console.log("leaving"); process.exit(0);
    }
    export function spins() {
      console.log("x".repeat(500_000)); console.log("spinning"); for (;;);
    }
    export function heap() {
      for (const all = []; ; ) all.push({ at: all.length });
    }
    export function buffers() {
      for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1));
    }
    export function forgets() {
      Promise.reject(new Error("Never awaited"));
    }
    export function throwsLater() {
      return new Promise(() => setTimeout(() => { throw new Error("From a timer"); }));
    }
    export const killed = () => process.kill(process.pid, "SIGKILL");
    export const text = () => Promise.reject("only text");
    export const hangs = () => { console.log("hanging"); return new Promise(() => {}); };
    export const fine = () => "fine";`,
  "stray.ts": `import { execSync, spawn } from "node:child_process";
    export function timer() { setInterval(() => console.log("late"), 1); return process.pid; }
    export function hidden() {
      setInterval(() => { if (globalThis.wake) { console.log("late"); globalThis.wake(); throw new Error("late"); } }, 1).unref();
      return process.pid;
    }
    export async function next() { await new Promise((wake) => { globalThis.wake = wake; }); console.log("own"); return process.pid; }
    export const pid = () => process.pid;
    export function child() { const it = spawn("sleep", ["600"], { stdio: "ignore" }); it.unref(); return it.pid; }
    export const background = () => Number(execSync("sleep 600 >/dev/null 2>&1 & echo $!"));`,
  "pooled.ts": `import { connect } from "node:net";
    let socket;
    const ask = (port, then) => {
      socket ??= connect(port, "127.0.0.1");
      socket.ref().once("data", () => { socket.unref(); then(); }).write("?");
    };
    export const logs = (_, port) => new Promise((done) => ask(port, () => { console.log("answered"); done(process.pid); }));
    export const throws = (_, port) => new Promise(() => ask(port, () => { throw new Error("In a callback"); }));`,
  "pin.ts": `import { execSync } from "node:child_process";
    let kept;
    export const unaware = (ctx) => { console.log("2027-01-27", ctx.secrets); return { day: "2027-01-27", n: 27 }; };
    export async function reads(ctx) {
      process.stdout.write("open ");
      kept = ctx.secrets.PIN;
      execSync("echo raw " + kept + " >&2", { stdio: "inherit" });
      console.log(kept);
      await ctx.progress(1, "at " + kept);
      await ctx.attach(kept + ".txt", "");
      return kept;
    }
    export function remembers() { throw new Error("Wrong PIN " + kept); }`,
  "classy.ts": `export default class { word = "ran"; run() { return this.word; } private inner() {} }`,
  "common.js": `const { join } = require("path");
    module.exports = { where: () => join(__dirname, require("./_shared/name.json").name), schedules: { where: "@daily" } };`,
  "_shared/name.json": `{ "name": "here" }`,
  "packed/package.json": `{ "main": "src/start.mts" }`,
  "packed/src/start.mts": `import dependency from "dependency"; import { url } from "./deep/place.js";
    export const run = () => [dependency, url];`,
  "packed/src/deep/place.ts": "export const url: string = import.meta.url;",
  "packed/node_modules/dependency/index.js": `module.exports = require("fs").readFileSync(__dirname + "/data", "utf8");`,
  "packed/node_modules/dependency/data": "from its own file",
  ".#work.ts": "broken (",
  "work.ts~": "broken (",
  "work.test.ts": "broken (",
  "lib/no-index.ts": "broken (",
};

let site: Site;
beforeAll(async () => {
  site = await startSite(FILES, { env: { CLOUD_KEY: "not for modules" } });
  await site.belfry.api("PATCH", "/api/settings", { moduleMemoryMb: 128 });
});
afterAll(() => site.dispose());

const action = (module: string, method: string, args?: unknown[]) => ({ type: "module", module, method, args });

describe("a call", () => {
  test("gets its arguments and values, logs in order, and returns its output", async () => {
    await site.belfry.api("PUT", "/api/vars/region", { value: "north" });
    await site.belfry.api("PUT", "/api/secrets/KEY", { value: "very-secret-key" });
    const job = {
      action: action("work", "echo", [28, "{{ params.n }}", { at: "{{ vars.region }}" }]),
      params: { n: 7 },
    };
    const run = await site.runJob("echo", job);
    expect(run.output).toEqual({
      args: [28, 7, { at: "north" }],
      params: { n: 7 },
      job: "echo",
      region: "north",
      key: "***",
    });
    expect(run.log).toMatch(/one\n.*two\n.*three 3\n.*\*\*\*\n/);
    expect(run.log).toContain("four echo");

    const dry = await site.runJob("echo", undefined, { dryRun: true });
    expect(dry).toMatchObject({ status: "succeeded", output: null });
    expect(dry.log).toContain('work.echo(ctx, 28, 7, {"at":"north"})');
    expect(dry.log).not.toContain("three");
  });

  test("finds its worker warm, also after a request", async () => {
    const { output: pid } = await site.call("work", "pid");
    const requested = await site.runJob("request", {
      action: action("work", "request", [`${site.belfry.url}/api/health`]),
    });
    expect([requested.output, (await site.call("work", "pid")).output]).toEqual([pid, pid]);
  });

  test("has a short secret masked once its worker has read it, and not before", async () => {
    await site.belfry.api("PUT", "/api/secrets/PIN", { value: "27" });
    const unaware = await site.call("pin", "unaware");
    expect(unaware).toMatchObject({ output: { day: "2027-01-27", n: 27 }, log: expect.stringContaining("2027-01-27") });
    expect(unaware.log).toContain("PIN: [Getter]");

    const reads = await site.call("pin", "reads");
    expect(reads.output).toBe("***");
    expect(reads.log.trim().split("\n").sort()).toEqual(["open ***", "raw ***"]);
    expect(JSON.stringify(reads.progress)).not.toContain("27");
    expect((await site.belfry.api("GET", `/api/runs/${reads.id}/attachments`)).items).toMatchObject([
      { name: "***.txt" },
    ]);
    expect((await site.call("pin", "remembers")).reason).toContain("Wrong PIN ***");
  });

  test("is answered on a connection that an earlier one opened", async () => {
    const echo = createServer((socket) => socket.on("error", () => {}).pipe(socket)).listen(0, "127.0.0.1");
    onTestFinished(() => void echo.close());
    await once(echo, "listening");
    const call = (method: string) =>
      site.runJob("pooled", { action: action("pooled", method, [(echo.address() as AddressInfo).port]) });
    const { output: pid } = await call("logs");
    expect(await call("logs")).toMatchObject({ output: pid, log: "answered\n" });
    expect(await call("throws")).toMatchObject({ status: "failed", reason: "In a callback (pooled.ts:8)" });
  });

  test("inherits none of the server's tokens", async () => {
    const { output } = await site.call("work", "env");
    expect(Object.keys(output).filter((name) => /^BELFRY|CLOUD/.test(name))).toEqual([
      "BELFRY_RUN_ID",
      "BELFRY_JOB",
      "BELFRY_SLOT",
      "BELFRY_ATTEMPT",
    ]);
  });

  test("reports progress, attaches a file and starts a job", async () => {
    await site.belfry.api("PUT", "/api/jobs/follower", { action: action("work", "follow") });
    const run = await site.call("work", "services");
    expect(run.progress).toEqual({ percent: 100, message: "counting" });
    expect(run.log).toContain(`Started follower: ${run.output[0]}`);
    expect((await site.ended(run.output[0])).output).toEqual([1, "work.services"]);
    const { items } = await site.belfry.api("GET", `/api/runs/${run.id}/attachments`);
    expect(items).toMatchObject([{ name: "report.csv", contentType: "text/csv", bytes: 3 }]);
    expect((await site.call("work", "unknownJob")).reason).toMatch(/"nobody".*\(work\.ts:17\)$/);
  });

  test("succeeds whatever it returns", async () => {
    expect((await site.call("work", "rich")).output).toEqual({ big: "10", set: [1], map: { a: 1 } });
    expect(await site.call("work", "circular")).toMatchObject({
      status: "succeeded",
      log: expect.stringContaining("not kept"),
    });
  });

  test("of a missing module or method says so", async () => {
    expect((await site.runJob("lost", { action: action("none", "run") })).reason).toContain('no module "none"');
    expect((await site.runJob("lost", { action: action("work", "ecoh") })).reason).toContain('Did you mean "echo"?');
    expect((await site.belfry.request("POST", "/api/modules/wrok/execute", {})).body).toMatchObject({
      status: 404,
      detail: 'There is no module "wrok". Did you mean "work"?',
    });
  });
});

test("classes, CommonJS and folders with packages are modules, and drafts and shared code are not", async () => {
  expect((await site.call("classy", "run")).output).toBe("ran");
  expect((await site.call("common", "where")).output).toBe(join(site.folder, "here"));
  const { output } = await site.call("packed", "run");
  expect(output).toEqual(["from its own file", expect.stringMatching(/my%20modules\/packed\/src\/deep\/place\.ts$/)]);
  const modules = await site.modules();
  expect(modules.map(({ name }) => name)).toEqual([
    "bad",
    "belfry",
    "classy",
    "common",
    "packed",
    "pin",
    "pooled",
    "stray",
    "work",
  ]);
  expect(modules[3].methods).toMatchObject([{ name: "where", job: "common.where", expressions: ["@daily"] }]);
  expect((await site.call("belfry", "restartBrowser")).status).toBe("succeeded");
});

describe.concurrent("a method fails only its own run", () => {
  test.for([
    ["throws", /^RangeError: Too far \(bad\.ts:3\)$/],
    ["exits", /^It called process\.exit\(0\).*\(bad\.ts:6\)$/],
    ["heap", /^It ran out of memory.* 128 MB/],
    ["buffers", /^It ran out of memory.*\(bad\.ts:15\)$/],
    ["forgets", /^Never awaited \(bad\.ts:18\)$/],
    ["throwsLater", /^From a timer \(bad\.ts:21\)$/],
    ["killed", /^Its process was ended by SIGKILL/],
    ["text", /^It threw 'only text'$/],
  ] as const)("%s", async ([method, reason], { expect }) => {
    const run = await site.call("bad", method);
    expect(run).toMatchObject({ status: "failed", reason: expect.stringMatching(reason) });
    expect(run.log).not.toMatch(/node:internal|module-worker/);
    expect((await site.runJob(`after-${method}`, { action: action("bad", "fine") })).output).toBe("fine");
  });

  test.for([
    ["spins", /spinning\n[\s\S]*at spins \(.*bad\.ts:9:/],
    ["hangs", /hanging\n[\s\S]*its process was killed/],
  ] as const)("%s", async ([method, log], { expect }) => {
    const id = await site.start("bad", method);
    await site.logged(id, /ing\n/);
    await site.belfry.api("POST", `/api/runs/${id}/cancel`);
    expect(await site.ended(id)).toMatchObject({ status: "cancelled", log: expect.stringMatching(log) });
  });
});

describe("what a method leaves behind", () => {
  test("ends with it", async () => {
    for (const method of ["timer", "child", "background"]) {
      const run = await site.call("stray", method);
      expect(run).toMatchObject({ status: "succeeded", log: expect.stringContaining("behind") });
      expect(isAlive(run.output), method).toBe(false);
    }
  });

  test("neither lands in the next run nor fails it", async () => {
    const { output: pid } = await site.call("stray", "hidden");
    const next = await site.call("stray", "next");
    expect(next).toMatchObject({ status: "succeeded", output: pid, log: expect.stringContaining("own") });
    expect(next.log).not.toContain("late");
    expect((await site.call("stray", "pid")).output).not.toBe(pid);
  });
});
