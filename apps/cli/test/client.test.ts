import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type BelfryProcess, belfryCommand, runBelfry, startBelfry } from "../../../test/support/belfry-process.ts";
import { endOfRun } from "../../../test/support/runs.ts";
import { WatchedProcess } from "../../../test/support/watched-process.ts";
import { command, expectRefusal, scratchFolder, serving } from "./scratch.ts";

let belfry: BelfryProcess;
beforeAll(async () => {
  belfry = await startBelfry();
});
afterAll(() => belfry.dispose());

const save = (name: string, job: object) => belfry.api("PUT", `/api/jobs/${name}`, job);
const json = async (...args: string[]) => JSON.parse((await belfry.run([...args, "--json"])).stdout);
const started = (args: string[], on = belfry) =>
  new WatchedProcess([...belfryCommand(), ...args], { env: { BELFRY_DATA: on.dataDir } });

/** A command that waits until `open` is called. */
function gate() {
  const file = join(scratchFolder(), "open");
  return { wait: `until [ -e '${file}' ]; do sleep 0.05; done`, open: () => writeFileSync(file, "") };
}

test("ls shows a table on this machine's clock, without colour in a pipe", async () => {
  await save("new-year", command("true", { timezone: "UTC", schedules: [{ at: "2099-01-01T00:00" }], tags: ["rare"] }));
  const { stdout } = await belfry.run(["ls", "--tag", "rare"], { TZ: "Asia/Tokyo", FORCE_COLOR: "1" });
  expect(stdout.split("\n").map((line) => line.split(/ {2,}/))).toEqual([
    ["JOB", "STATE", "NEXT RUN (Asia/Tokyo)", "LAST RUN", "SCHEDULE"],
    ["new-year", "scheduled", "2099-01-01 09:00:00", "-", expect.stringMatching(/2099.*\(UTC\)$/)],
    [""],
  ]);
});

test("ls pages through everything", async () => {
  const jobs = Array.from({ length: 1005 }, (_, n) => command("true", { name: `many-${n}`, tags: ["many"] }));
  await belfry.api("POST", "/api/apply", { jobs });
  expect(await json("ls", "--tag", "many")).toHaveLength(1005);
});

test("run prints the id alone, and passes text and JSON parameters", async () => {
  await save("params", command("true"));
  const params = ["--param", "zip=007", "--param", "sum=1+1=2", "--param", "pages:=[3]"];
  const { stdout } = await belfry.run(["run", "params", ...params]);
  expect((await endOfRun(belfry, stdout.trim())).params).toEqual({ zip: "007", sum: "1+1=2", pages: [3] });
});

test.each([
  ["succeeded", 0, command("echo hello")],
  ["failed", 2, command("echo hello; exit 7")],
  ["timed out", 3, command("echo hello; sleep 600", { timeout: "2s" })],
])("run --follow prints the log of a run that %s, and exits with %i", async (words, expected, job) => {
  await save("outcome", job);
  const { code, stdout, stderr } = await belfry.run(["run", "outcome", "--follow"]);
  expect(stdout).toMatch(/^hello$/m);
  expect(stderr).toContain(`of outcome ${words}`);
  expect(code).toBe(expected);
});

test("one failed combination of a matrix decides the exit code and the JSON", async () => {
  const action = { type: "command", run: 'exit "$CODE"', env: { CODE: "{{ params.code }}" } };
  await save("matrix", { action, matrix: { code: [0, 9] } });
  const { code, stdout, stderr } = await belfry.run(["run", "matrix", "--follow", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ status: "failed", exitCode: 9, runs: { length: 2 } });
  expect(stderr).toContain("1 of 2 runs succeeded");
  expect(code).toBe(2);
  expect((await belfry.run(["run", "matrix", "--follow", "--param", "code:=0"])).code).toBe(0);
});

test("a dry run shows what would be done", async () => {
  await save("dry", command("exit 3"));
  const { code, stdout } = await belfry.run(["run", "dry", "--dry-run"]);
  expect(stdout).toContain("exit 3");
  expect(code).toBe(0);
});

test("cancel ends a run, and whoever follows it hears so", async () => {
  await save("endless", command("echo begun; sleep 600"));
  const following = started(["run", "endless", "--follow"]);
  const [, id] = await following.waitForOutput(/Following run (\S+)\./);
  await following.waitForOutput(/^begun$/m);
  expect((await belfry.run(["cancel", id])).code).toBe(0);
  expect((await following.exited).code).toBe(5);
});

test("Ctrl-C leaves the run alone, and logs --follow returns to it", async () => {
  const { wait, open } = gate();
  await save("left", command(`echo one; ${wait}; echo two`));
  const following = started(["run", "left", "--follow"]);
  await following.waitForOutput(/^one$/m);
  const { code, stderr } = await following.stop("SIGINT");
  expect(code).toBe(130);
  const again = started(["logs", /belfry logs (\S+)/.exec(stderr)[1], "--follow"]);
  await again.waitForOutput(/^one$/m);
  open();
  expect(await again.exited).toMatchObject({ code: 0, stdout: expect.stringMatching(/^one\ntwo$/m) });
});

test("run --follow still exits with the outcome when its reader has gone", async () => {
  const { wait, open } = gate();
  await save("piped", command(`echo one; ${wait}; seq 100000; exit 1`));
  const [node, ...args] = belfryCommand();
  const child = spawn(node, [...args, "run", "piped", "--follow"], { env: { BELFRY_DATA: belfry.dataDir } });
  await once(child.stdout, "data");
  child.stdout.destroy();
  child.stderr.destroy();
  open();
  expect(await once(child, "exit")).toEqual([2, null]);
});

test("run --follow goes on through a restart, with a new token, and prints each line once", async () => {
  const own = await serving();
  const { wait, open } = gate();
  const run = `if [ "$TRY" = 1 ]; then echo first; exit 1; fi; ${wait}; echo second`;
  const action = { type: "command", run, env: { TRY: "{{ run.attempt }}" } };
  await own.api("PUT", "/api/jobs/twice", { action, retry: { attempts: 2, delay: "1s" }, onCrash: "rerun" });
  const following = started(["run", "twice", "--follow"], own);
  await following.waitForOutput(/^first$/m);
  await own.kill();
  await following.waitForOutput(/The server is away/);
  await own.start();
  open();
  const { code, stdout } = await following.exited;
  expect(stdout.match(/^(first|second)$/gm)).toEqual(["first", "second"]);
  expect(code).toBe(0);
});

test("a run's escape codes reach neither the table nor the log, and --json keeps them as data", async () => {
  await save("noisy", command(String.raw`printf '\033[31mred\033[0m \033]0;title\007\033[2J\xc2\x9b1A\n'; exit 1`));
  const { id } = await json("run", "noisy", "--follow");
  for (const args of [
    ["runs", "noisy"],
    ["logs", id],
  ]) {
    const { stdout, stderr } = await belfry.run(args);
    expect(stdout).toContain("red");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
  const lines = (await belfry.run(["logs", id, "--json"])).stdout.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ stream: "stdout", text: expect.stringContaining("\x1b[31mred") }),
  );
});

test("runs says that it was cut", async () => {
  await save("thrice", command("true", { matrix: { n: [1, 2, 3] } }));
  await belfry.api("POST", "/api/jobs/thrice/run");
  const { stdout, stderr } = await belfry.run(["runs", "thrice", "--limit", "2"]);
  expect(stdout.trim().split("\n")).toHaveLength(3);
  expect(stderr).toContain("cut after the newest 2 runs");
  expect(await json("runs", "--job", "thrice", "--all", "--from", "2020-01-01T00:00")).toHaveLength(3);
});

test("pause and resume take a job, a tag or everything", async () => {
  for (const name of ["erp.a", "erp.b"]) await save(name, command("true", { tags: ["erp"] }));
  expect(await json("pause", "erp.a")).toMatchObject({ name: "erp.a", paused: true });
  expect((await belfry.run(["pause", "--tag", "erp"])).stdout).toContain('Paused 1 job tagged "erp". 1 other');
  expect(await json("pause", "--all")).toMatchObject({ paused: true });
  expect((await belfry.run(["resume", "erp.a"])).stderr).toContain("Everything is paused");
  expect((await belfry.run(["resume", "--all"])).stderr).toContain("stay so");
  expect((await json("resume", "--tag", "erp")).done).toEqual(["erp.b"]);
});

test.each([
  [["pause"], "Say what to pause"],
  [["pause", "erp.a", "--all"], "Say what to pause"],
  [["pause", ".."], "is not the name of a job"],
  [["pause", "--tag", ""], 'No job has the tag ""'],
  [["run", "nowhere"], 'no job named "nowhere"'],
  [["run", "params", "--param", "zip"], "NAME=TEXT"],
  [["run", "params", "--param", "zip:=seven"], "is not JSON"],
  [["runs", "--status", "faild"], 'Did you mean "failed"?'],
  [["logs", "nothing", "--follow"], "nothing"],
])("%j is refused", async (args, message) => {
  expectRefusal(await belfry.run(args), message);
  expect((await belfry.api("GET", "/api/status")).paused).toBe(false);
});

test("BELFRY_URL and BELFRY_TOKEN reach a server without its folder", async () => {
  const env = { BELFRY_DATA: scratchFolder(), BELFRY_URL: belfry.url };
  expect((await runBelfry(["runs"], { env: { ...env, BELFRY_TOKEN: belfry.token } })).code).toBe(0);
  expectRefusal(await runBelfry(["runs"], { env: { ...env, BELFRY_TOKEN: "wrong" } }), /token/i);
});
