import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../../../package.json";
import { belfryCommand, runBelfry } from "../../../test/support/belfry-process.ts";
import { startHornbill } from "../../../test/support/hornbill.ts";
import { WatchedProcess } from "../../../test/support/watched-process.ts";
import { readGoFlags } from "../src/drop-in-flags.ts";

const entry = (API: string, more = {}) => ({
  Enabled: true,
  CronSchedule: "* * * * * *",
  Service: "apps/desk/Tickets",
  API,
  APIParams: { 0: { Type: "Content", Parameter: "summary", Content: `From ${API}` } },
  ...more,
});

async function workplace() {
  const hornbill = await startHornbill();
  const root = mkdtempSync(join(tmpdir(), "belfry-drop-in-"));
  const cwd = join(root, "work");
  mkdirSync(cwd);
  const started: WatchedProcess[] = [];
  onTestFinished(async () => {
    await Promise.all(started.map((belfry) => belfry.stop("SIGKILL")));
    await hornbill.close();
    rmSync(root, { recursive: true });
  });
  return {
    hornbill,
    cwd,
    write(name: string, Schedule: object[]) {
      writeFileSync(
        join(cwd, name),
        JSON.stringify({ APIKey: hornbill.apiKey, InstanceID: hornbill.apiUrl, Schedule }),
      );
    },
    start(...args: string[]) {
      const env = { BELFRY_DATA: join(root, "data"), TMPDIR: root, BELFRY_DATABASE_URL: "not for the drop-in" };
      started.push(new WatchedProcess([...belfryCommand(), ...args], { cwd, env }));
      return started.at(-1);
    },
  };
}

const logOf = async (belfry: WatchedProcess) =>
  readFileSync((await belfry.waitForOutput(/The log file is (.+)/))[1], "utf8");

test.each([
  ["-file=a.json -dryrun=true -debug=false", { file: "a.json", dryrun: true, debug: false }],
  ["--file a=b.json --dryrun -debug=T", { file: "a=b.json", dryrun: true, debug: true }],
  ["-dryrun=1 -dryrun=0 -version", { dryrun: false, version: true }],
])("%s is read as Go reads it", (line, flags) => {
  expect(readGoFlags(line.split(" "))).toEqual(flags);
});

test.each([
  ["-dryrun false", '"false" is not a flag'],
  ["-dryrun=yes", '-dryrun: "yes" is neither true nor false'],
  ["-debug -dry-run", '"-dry-run" is not one of'],
  ["-file", "-file: It needs the name of a file"],
])("%s is refused", (line, message) => {
  expect(() => readGoFlags(line.split(" "))).toThrow(message);
});

test("-version prints the version, and a missing or broken file is refused", async () => {
  const { start, cwd } = await workplace();
  expect(await start("-version").exited).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await start("-debug").exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no file .*conf\.json/),
  });
  writeFileSync(join(cwd, "conf.json"), '{\n  "APIKey": "x",\n  "Schedule": [oops');
  expect(await start().exited).toMatchObject({ code: 1, stderr: expect.stringContaining("Line 3, column 16") });
});

test("a dry run lists the entries, reports the bad one, logs payloads and sends nothing", async () => {
  const { hornbill, write, start } = await workplace();
  write("conf.json", [
    entry("raise"),
    entry("idle", { Enabled: false }),
    entry("bad", { CronSchedule: "0 99 * * * *" }),
  ]);
  const belfry = start("-file=conf.json", "-dryrun=true");
  await belfry.waitForOutput(/<summary>From raise<\/summary>/);
  expect((await belfry.stop("SIGINT")).code).toBe(0);
  const log = await logOf(belfry);
  expect(log).toMatch(/1 active job, by next run:\n {2}\S*raise/);
  expect(log).toMatch(/error .*Schedule\[2\].*99/);
  expect(log).toContain('<methodCall service="apps/desk/Tickets" method="raise">');
  expect(log).not.toContain("login?token");
  expect(log + belfry.output).not.toContain(hornbill.apiKey);
  expect(hornbill.requests).toEqual([]);
});

test("two files run side by side, each with only its own entries", async () => {
  const { hornbill, cwd, write, start } = await workplace();
  write("conf.json", [entry("raise")]);
  write("other.json", [entry("close")]);
  const [bare, other] = [start(), start("-file", "other.json", "-debug")];
  await bare.waitForOutput(/raise: succeeded/);
  await other.waitForOutput(/close: succeeded/);

  const [, data] = await other.waitForOutput(/belfry ls --data "(.+)"/);
  const { stdout } = await runBelfry(["ls", "--data", data]);
  expect([stdout.includes("close"), stdout.includes("raise")]).toEqual([true, false]);
  await Promise.all([bare.stop(), other.stop()]);

  expect(await logOf(other)).toMatch(/<summary>From close<\/summary>.*IN00000042/s);
  expect(await logOf(bare)).not.toContain("<summary>");
  expect(await logOf(other)).not.toContain(hornbill.apiKey);
  expect(readdirSync(cwd).sort()).toEqual(["conf.json", "log", "other.json"]);
});
