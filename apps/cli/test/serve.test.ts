import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { belfryCommand, runBelfry } from "../../../test/support/belfry-process.ts";
import { startWitness } from "../../../test/support/witness.ts";
import { command, contentsOf, expectRefusal, scratchFolder, serving } from "./scratch.ts";

const modeOf = (path) => statSync(path).mode & 0o777;
const open = (link) => fetch(link.trim(), { redirect: "manual" });

async function witnessed() {
  const witness = await startWitness();
  onTestFinished(() => witness.close());
  return witness;
}

/** Runs shell text as a job, and waits until the shell has got through it. */
async function runUntilDone(belfry, text: string, then = "true") {
  const witness = await witnessed();
  const report = `'${process.execPath}' -e 'fetch("${witness.url}")'`;
  await belfry.api("PUT", "/api/jobs/chore", command(`${text}; ${report}; ${then}`));
  const { id } = await belfry.api("POST", "/api/jobs/chore/run");
  await witness.waitForCalls(1);
  return id;
}

describe("starting", () => {
  test("prints a link until someone has signed in, lists the active jobs, and keeps its node name", async () => {
    const belfry = await serving();
    const { node } = await belfry.api("GET", "/api/status");
    const jobs = Array.from({ length: 23 }, (_, n) => ({
      name: `job-${n}`,
      ...command("true", { timezone: "UTC", schedules: [{ at: `${2100 + n}-01-01T00:00` }] }),
    }));
    await belfry.api("POST", "/api/apply", { jobs });
    await belfry.restart();
    expect((await open(await belfry.loginLink())).headers.get("location")).toBe("/");
    await belfry.restart();
    expect((await belfry.api("GET", "/api/status")).node).toBe(node);
    const { code, stdout, stderr } = await belfry.process.stop();
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/23 active jobs.*\n +job-0 +2100-01-01T00:00:00.000Z[\s\S]*and 3 more/);
    expect(stdout).not.toMatch(/token|job-22/);
  });

  test("keeps its folder private, and leaves commands their umask, the belfry command and no token", async () => {
    const dataDir = scratchFolder();
    chmodSync(dataDir, 0o755);
    const belfry = await serving({ dataDir });
    const out = scratchFolder();
    await runUntilDone(belfry, `cd '${out}'; umask > umask; env > env; belfry backup copy.db`);
    expect(modeOf(dataDir)).toBe(0o700);
    expect(new Set(readdirSync(dataDir).map((name) => modeOf(join(dataDir, name))))).toEqual(new Set([0o600]));
    expect(Number.parseInt(readFileSync(join(out, "umask"), "utf8"), 8)).toBe(process.umask());
    expect(readFileSync(join(out, "env"), "utf8")).not.toContain(belfry.token);
    expect(modeOf(join(out, "copy.db"))).toBe(0o600);
  });

  test("does not close a folder that others use too", async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, "notes.txt"), "");
    chmodSync(dataDir, 0o755);
    const belfry = await serving({ dataDir });
    await belfry.process.waitForOutput(/Other users can list/);
    expect(modeOf(dataDir)).toBe(0o755);
  });

  test("refuses a second server on the folder, on any port, but not after a crash", async () => {
    const belfry = await serving();
    for (const port of ["0", new URL(belfry.url).port]) {
      expectRefusal(await belfry.run(["serve", "--port", port]), `data folder ${belfry.dataDir}, at ${belfry.url}`);
    }
    expect((await belfry.run(["login-link"])).code).toBe(0);
    await belfry.restart("SIGKILL");
    expect((await belfry.request("GET", "/api/health")).status).toBe(200);
  });

  test("explains a port in use, and creates nothing", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const [data, { port }] = [join(scratchFolder(), "data"), other.address()];
    expectRefusal(
      await runBelfry(["serve", "--port", `${port}`, "--data", data]),
      `Port ${port} on 127.0.0.1 is in use`,
    );
    expect(existsSync(data)).toBe(false);
  });

  test("refuses a missing or wrong key, and makes no new one until the secrets are given up", async () => {
    const belfry = await serving();
    await belfry.api("PUT", "/api/secrets/KEY", { value: "hunter2hunter2" });
    await belfry.process.stop();
    const [keyFile, moved] = [join(belfry.dataDir, "secret.key"), join(scratchFolder(), "key")];
    renameSync(keyFile, moved);
    expectRefusal(await belfry.run(["serve", "--port", "0"]), `Put the key file back at ${keyFile}`);
    const wrong = { BELFRY_SECRET_KEY: randomBytes(32).toString("base64") };
    expectRefusal(await belfry.run(["serve", "--port", "0"], wrong), /key/);
    await belfry.start({ env: { BELFRY_SECRET_KEY: readFileSync(moved, "utf8") } });
    expect((await belfry.api("GET", "/api/secrets")).items).toHaveLength(1);
    expect(existsSync(keyFile)).toBe(false);

    expectRefusal(await belfry.run(["forget-secrets"]), "Stop it first");
    await belfry.process.stop();
    expect((await belfry.run(["forget-secrets"])).stdout).toMatch(/1 secret\b.*\n +KEY\n/);
    await belfry.start();
    expect((await belfry.api("GET", "/api/secrets")).items).toEqual([]);
  });
});

describe("stopping", () => {
  test("waits for a running attempt with the API up, and takes one Ctrl-C that arrives twice for one", async () => {
    const belfry = await serving();
    const goOn = join(scratchFolder(), "go-on");
    const id = await runUntilDone(belfry, `mkfifo '${goOn}'`, `cat '${goOn}'`);
    belfry.process.signal("SIGINT");
    await belfry.process.waitForOutput(/Stopping/);
    belfry.process.signal("SIGINT");
    await belfry.process.waitForOutput(new RegExp(`Waiting up to 1h .*\n +chore \\(run ${id}\\)`));
    expect((await belfry.api("GET", "/api/status")).stopping).toBe(true);
    writeFileSync(goOn, "");
    expect((await belfry.process.exited).code).toBe(0);
    expect(existsSync(join(belfry.dataDir, "client.json"))).toBe(false);
    await belfry.start();
    expect((await belfry.api("GET", `/api/runs/${id}`)).status).toBe("succeeded");
  });

  test("interrupts it on a second signal", async () => {
    const belfry = await serving();
    const id = await runUntilDone(belfry, "true", "sleep 600");
    belfry.process.signal("SIGTERM");
    await belfry.process.waitForOutput(/send the signal again/);
    await belfry.restart("SIGTERM");
    expect((await belfry.api("GET", `/api/runs/${id}`)).status).toBe("interrupted");
  });

  test("is not caused by SIGHUP or a closed output", async () => {
    const [node, ...args] = [...belfryCommand(), "serve", "--port", "0", "--data", scratchFolder()];
    const server = spawn(node, args, { env: {} });
    onTestFinished(() => void server.kill("SIGKILL"));
    const [url] = /http:\S+/.exec((await once(server.stdout, "data")).join());
    server.stdout.destroy();
    server.stderr.destroy();
    server.kill("SIGHUP");
    expect((await fetch(`${url}/api/health`)).status).toBe(200);
    server.kill("SIGTERM");
    expect(await once(server, "exit")).toEqual([0, null]);
  });
});

describe("a dry run", () => {
  test("works beside the real server, on a copy that it removes", async () => {
    const real = await serving();
    const trace = join(scratchFolder(), "trace");
    await real.api("PUT", "/api/jobs/a", command(`touch '${trace}'`));
    await real.api("PUT", "/api/secrets/KEY", { value: "hunter2hunter2" });
    const TMPDIR = scratchFolder();
    const dry = await serving({ dataDir: real.dataDir, args: ["--dry-run"], env: { TMPDIR } });
    const { id } = await dry.api("POST", "/api/jobs/a/run");
    await expect.poll(() => dry.api("GET", `/api/runs/${id}/log`), { timeout: 30_000 }).toContain(trace);
    await dry.api("DELETE", "/api/jobs/a");
    expect(readdirSync(TMPDIR)).toContainEqual(expect.stringMatching(/^belfry-dry-run-/));
    await dry.process.stop();
    expect([readdirSync(TMPDIR), existsSync(trace)]).toEqual([[], false]);
    expect((await real.api("GET", "/api/jobs/a")).recentRuns).toEqual([]);
    expect((await real.run(["login-link"])).stdout).toContain(real.url);
  });

  test("touches nothing in the data folder, and does not create one", async () => {
    const real = await serving();
    await real.process.stop();
    const before = contentsOf(real.dataDir);
    await (await serving({ dataDir: real.dataDir, args: ["--dry-run"] })).process.stop();
    expect(contentsOf(real.dataDir)).toEqual(before);
    expect(existsSync((await serving({ args: ["--dry-run"] })).dataDir)).toBe(false);
  });
});

test("login-link finds the server by its folder or by variables, and says when there is none", async () => {
  const belfry = await serving();
  const remotely = (env) => runBelfry(["login-link", "--data", scratchFolder()], { env });
  for (const { stdout } of [
    await belfry.run(["login-link"]),
    await remotely({ BELFRY_URL: belfry.url, BELFRY_TOKEN: belfry.token }),
  ]) {
    expect((await open(stdout)).headers.get("set-cookie")).toContain("HttpOnly");
  }
  expectRefusal(await remotely({ BELFRY_URL: belfry.url, BELFRY_TOKEN: "wrong" }), "token is wrong");
  expectRefusal(await belfry.run(["login-link"], { BELFRY_URL: belfry.url }), "BELFRY_TOKEN");
  await belfry.process.stop();
  expectRefusal(await belfry.run(["login-link"]), "No Belfry is running");
});
