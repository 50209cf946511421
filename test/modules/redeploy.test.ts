import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, type TestContext, test } from "vitest";
import { eventually } from "../support/runs.ts";
import { isAlive, startSite } from "./site.ts";

const hourly = (word: string) => `export const onCronHourly = () => "${word}";`;
const isStale = ({ state }) => state === "stale";
const isLoaded = ({ state }) => state === "loaded";

async function siteFor({ onTestFinished }: TestContext, files?: Record<string, string>) {
  const site = await startSite(files);
  onTestFinished(site.dispose, 60_000);
  const jobNames = async () => (await site.belfry.api("GET", "/api/jobs")).items.map(({ name }) => name).sort();
  return { ...site, jobNames };
}

describe.concurrent("a module", () => {
  test("that changes interrupts its runs, and keeps its history and pause", async (context) => {
    const { expect } = context;
    const waits = `export { word as onCronHourly } from "./_word.ts";
      export const waits = ({ signal, log }) => new Promise((end) => { signal.onabort = () => end(log("told")); log("waiting"); });`;
    const site = await siteFor(context, { "app.ts": waits, "_word.ts": 'export const word = () => "old";' });
    const first = await site.call("app", "onCronHourly");
    await site.belfry.api("POST", "/api/jobs/app.onCronHourly/pause");
    const id = await site.start("app", "waits");
    await site.logged(id, /waiting/);

    site.write(".draft", 'export const word = () => "new";');
    renameSync(join(site.folder, ".draft"), join(site.folder, "_word.ts"));
    expect(await site.ended(id)).toMatchObject({
      status: "interrupted",
      reason: "Its module was redeployed.",
      log: expect.stringContaining("told"),
    });
    expect([first.output, (await site.runJob("app.onCronHourly")).output]).toEqual(["old", "new"]);
    const job = await site.belfry.api("GET", "/api/jobs/app.onCronHourly");
    expect(job).toMatchObject({ paused: true, node: "primary", source: { kind: "module", name: "app" } });
    expect(job.recentRuns.map((run) => run.id)).toContain(first.id);

    const last = await site.start("app", "waits");
    await site.logged(last, /waiting/);
    for (const name of ["app.ts", "_word.ts"]) rmSync(join(site.folder, name));
    expect(await site.ended(last)).toMatchObject({ status: "interrupted", reason: "Its module was removed." });
    expect(await site.jobNames()).toEqual(["app.waits", "belfry.restartBrowser"]);
  });

  test("that breaks is reported by line, and its last good version runs on, also after a restart", async (context) => {
    const { expect } = context;
    const site = await siteFor(context, { "app.ts": hourly("good") });
    await site.moduleWhere("app", isLoaded);
    const breakages = [
      ["export const = ;", /app\.ts:2: Expected/],
      ["export const = import.meta.url;", /app\.ts:2: Expected identifier/],
      ['import "./_absent.ts";', /app\.ts:2: Could not resolve/],
      ['throw new Error("At the top");', /app\.ts:2: At the top/],
      ['import { absent } from "node:fs"; absent();', /app\.ts:2: .*does not provide an export named 'absent'/],
      ["process.exit(3);", /app\.ts:2: It called process\.exit\(3\)/],
      ['export const schedules = {\n gone: "@daily" };', /app\.ts:3: schedules\.gone: The module exports no/],
      [
        'export const schedules = { onCronHourly: [\n"@daily",\n{ cron: "61 * * * *" }] };',
        /app\.ts:4: .*\[1\]\.cron: .*61/,
      ],
      ['export const config = {\n queue: "later" };', /app\.ts:3: config\.queue: There is no queue/],
    ] as const;
    for (const [line, problem] of breakages) {
      site.write("app.ts", `${hourly("broken")}\n${line}`);
      expect(await site.moduleWhere("app", (it) => problem.test(it.problem))).toMatchObject({ state: "stale" });
    }
    expect((await site.runJob("app.onCronHourly")).output).toBe("good");
    await site.belfry.restart();
    expect((await site.runJob("app.onCronHourly")).output).toBe("good");

    await site.belfry.api("PUT", "/api/queues/later", {});
    await site.moduleWhere("app", isLoaded);
    writeFileSync(join(site.folder, "app.ts"), hourly("Grüße"), "latin1");
    await site.moduleWhere("app", (it) => /app\.ts: It is not UTF-8/.test(it.problem));
    site.write("app.ts", "");
    await site.moduleWhere("app", (it) => /exports no function/.test(it.problem));
    expect(await site.jobNames()).toContain("app.onCronHourly");
    site.write("app.ts", "export function onCronDaily() {}");
    await site.moduleWhere("app", isLoaded);
    expect(await site.jobNames()).toEqual(["app.onCronDaily", "belfry.restartBrowser"]);
  });

  test("follows what happened while the server was down, but not a folder that is away", async (context) => {
    const { expect } = context;
    const site = await siteFor(context, { "kept.ts": hourly("old"), "gone.ts": hourly("gone") });
    await Promise.all(["kept", "gone"].map((name) => site.moduleWhere(name, isLoaded)));
    await site.belfry.process.stop();
    site.write("kept.ts", hourly("new"));
    rmSync(join(site.folder, "gone.ts"));
    await site.belfry.start();
    expect((await site.runJob("kept.onCronHourly")).output).toBe("new");
    expect(await site.jobNames()).toEqual(["belfry.restartBrowser", "kept.onCronHourly"]);

    renameSync(site.folder, `${site.folder}-away`);
    expect((await site.moduleWhere("kept", isStale)).problem).toContain("is missing");
    mkdirSync(site.folder);
    await site.belfry.restart();
    expect((await site.moduleWhere("kept", isStale)).problem).toContain("volume");
    expect((await site.runJob("kept.onCronHourly")).output).toBe("new");
    renameSync(`${site.folder}-away`, site.folder);
    await site.moduleWhere("kept", isLoaded);
  });

  test("that is removed while a job follows it says so, and holds up no other", async (context) => {
    const { expect } = context;
    const site = await siteFor(context, { "first.ts": hourly("first"), "last.ts": hourly("last") });
    await Promise.all(["first", "last"].map((name) => site.moduleWhere(name, isLoaded)));
    const follower = { after: [{ job: "first.onCronHourly" }], action: { type: "command", run: "true" } };
    await site.belfry.api("PUT", "/api/jobs/follower", follower);
    for (const file of ["first.ts", "last.ts"]) rmSync(join(site.folder, file));
    expect((await site.moduleWhere("first", isStale)).problem).toMatch(/was removed.*followed by "follower"/);
    await eventually("the other to go", async () => !(await site.jobNames()).includes("last.onCronHourly"));
    await site.belfry.api("DELETE", "/api/jobs/follower");
    await eventually("the first to go", async () => (await site.modules()).length === 0);
    expect(await site.jobNames()).toEqual(["belfry.restartBrowser"]);
  });

  test("whose top-level code failed is tried again", async (context) => {
    const { expect } = context;
    const waits = `import { readFileSync } from "node:fs"; readFileSync("../database-is-up"); ${hourly("up")}`;
    const site = await siteFor(context, { "late.ts": waits });
    await site.moduleWhere("late", ({ state }) => state === "broken");
    site.write("../database-is-up", "");
    await site.moduleWhere("late", isLoaded);
    expect((await site.runJob("late.onCronHourly")).output).toBe("up");
  });

  test("that is scaffolded into a new folder runs at once, and a dry run executes and writes nothing", async (context) => {
    const { expect } = context;
    const site = await siteFor(context);
    expect(await site.belfry.api("GET", "/api/modules")).toEqual({ items: [], cursor: null, folder: site.folder });
    expect(await site.jobNames()).toEqual([]);
    const scaffold = () => site.belfry.run(["module", "new", "first", "--modules", site.folder]);
    expect(await scaffold()).toMatchObject({ code: 0, stdout: expect.stringContaining("first.ts") });
    const run = await site.runJob("mine", { action: { type: "module", module: "first", method: "onCronDaily" } });
    expect(run.log).toContain("Hello from mine.");
    expect((await scaffold()).stderr).toContain("already there");

    await site.belfry.process.stop();
    const kept = () => readdirSync(join(site.belfry.dataDir, "module-versions"), { recursive: true });
    const before = kept();
    site.write("second.ts", hourly("ran"));
    await site.belfry.start({ args: ["--modules", site.folder, "--dry-run"] });
    expect(await site.call("second", "onCronHourly")).toMatchObject({ status: "succeeded", output: null });
    expect(kept()).toEqual(before);
  });

  test("that hangs while loading holds up no other, and nothing outlives a killed server", async (context) => {
    const { expect } = context;
    const spins = `import { spawn } from "node:child_process";
      export function run() { console.log("pids", process.pid, spawn("sleep", ["600"]).pid); for (;;); }`;
    const site = await siteFor(context, { "stuck.ts": "await new Promise(() => {});", "spins.ts": spins });
    const [, ...pids] = await site.logged(await site.start("spins", "run"), /pids (\d+) (\d+)/);
    site.write("stuck.ts", hourly("mended"));
    expect((await site.call("stuck", "onCronHourly")).output).toBe("mended");
    expect(pids.map(Number).map(isAlive)).toEqual([true, true]);
    await site.belfry.kill();
    await eventually("the end of the workers", async () => !pids.map(Number).some(isAlive));
  });
});
