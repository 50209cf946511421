import { spawnSync } from "node:child_process";
import { realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { type BelfryProcess, belfryCommand, runBelfry, startBelfry } from "../../../test/support/belfry-process.ts";
import { command, expectRefusal, fileWith, scratchFolder, serving } from "./scratch.ts";

let belfry: BelfryProcess;
beforeAll(async () => {
  belfry = await startBelfry();
});
afterAll(() => belfry.dispose());

const jobsText = (...jobs: object[]) => JSON.stringify({ jobs }, null, 2);
const once = (name: string, at: string) => command("true", { name, timezone: "Asia/Tokyo", schedules: [{ at }] });

function piping(input: string, args: string[]) {
  const [node, ...belfryArgs] = belfryCommand();
  const env = { BELFRY_DATA: belfry.dataDir };
  const { status, stdout, stderr } = spawnSync(node, [...belfryArgs, ...args], { input, env, encoding: "utf8" });
  return { code: status, stdout, stderr };
}

test("a plan shows the diff and the runs that come and go, and apply then does just that", async () => {
  const file = fileWith("jobs.json", jobsText(once("moves", "2099-01-01T08:00"), once("leaves", "2099-02-01T08:00")));
  await belfry.run(["apply", file]);
  writeFileSync(file, jobsText(once("moves", "2099-01-01T09:00"), once("joins", "2099-03-01T08:00")));
  const link = join(scratchFolder(), "link.json");
  symlinkSync(file, link);

  const { stdout } = await belfry.run(["apply", link, "--plan", "--prune"]);
  expect(stdout).toMatch(/^ {2}- +- at: .*T08:00.*\n {2}\+ +- at: .*T09:00/m);
  expect(stdout).toMatch(/come: +2099-01-01 09:00:00 \(Asia\/Tokyo\)\n.*go: +2099-01-01 08:00:00/);
  expect(stdout).toContain("Plan: 1 job created, 1 updated, 1 deleted. Nothing was changed.");
  expect((await belfry.api("GET", "/api/jobs/leaves")).source.name).toBe(realpathSync(file));

  expect((await belfry.run(["apply", link, "--prune"])).stdout).toBe(
    "- job leaves\n~ job moves\n+ job joins\nApplied: 1 job created, 1 updated, 1 deleted.\n",
  );
});

test("--source lets another checkout, or a pipe, prune the same jobs", async () => {
  await belfry.run(["apply", fileWith("a.json", jobsText(command("true", { name: "old" }))), "--source", "ops"]);
  const text = jobsText(command("true", { name: "new" }));
  expectRefusal(piping(text, ["apply", "-", "--prune"]), "--source");
  const { stdout } = piping(text, ["apply", "-", "--prune", "--source", "ops", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ created: ["new"], deleted: ["old"] });
});

test("a fault that the server finds is placed in the file, and nothing is stored", async () => {
  const job = (name, more) => `  - name: ${name}\n    action: { type: command, run: "true" }\n${more}`;
  const file = fileWith("jobs.yaml", `jobs:\n${job("sound", "")}${job("unsound", "    queue: nowhere\n")}`);
  const { code, stderr } = await belfry.run(["apply", file]);
  expect(stderr).toContain(`${file}:6:5: error: jobs[1].queue: There is no queue named "nowhere"`);
  expect(code).toBe(1);
  expect((await belfry.request("GET", "/api/jobs/sound")).status).toBe(404);
});

test("an export, applied to an empty server, exports the same", async () => {
  await belfry.api("POST", "/api/apply", {
    queues: [{ name: "slow", concurrency: 1 }],
    calendars: [{ name: "off", dates: ["2099-12-25"] }],
    vars: { odd: "no\n\x1b[31m \u202e 12:30 " },
    jobs: [
      command("echo 'a: b'\n\n", { name: "whole", queue: "slow", schedules: [{ cron: "0 3 * * *", except: ["off"] }] }),
    ],
  });
  const { stdout: yaml } = await belfry.run(["export"]);
  const other = await serving();
  expect((await other.run(["apply", fileWith("all.yaml", yaml)])).code).toBe(0);
  expect((await other.run(["export"])).stdout).toBe(yaml);
  expect(JSON.parse((await other.run(["export", "--json"])).stdout).vars.odd).toBe("no\n\x1b[31m \u202e 12:30 ");
  expect(parse((await other.run(["export", "--flow", "whole"])).stdout).jobs).toHaveLength(1);
});

const PASSWORD = "Zq8-not-a-real-one";
const CRONTAB = `PGPASSWORD=${PASSWORD}\n# Nightly dump\n30 2 * * * pg_dump app\n0 25 * * * report\n`;

test("import prints YAML that validates, with schedules in words and notes, and no credential", () => {
  const { code, stdout, stderr } = piping(CRONTAB, ["import", "-", "--timezone", "Asia/Tokyo"]);
  expect(stdout).toMatch(/# .*02:30.*\(Asia\/Tokyo\)\n {2}# Next: [\d-]+ 02:30:00/);
  expect(parse(stdout).jobs).toMatchObject([{ timezone: "Asia/Tokyo", schedules: [{ cron: "30 2 * * *" }] }]);
  expect(stderr).toContain("stdin:4: error: ");
  expect(stdout + stderr + piping(CRONTAB, ["import", "-", "--json"]).stdout).not.toContain(PASSWORD);
  expect(code).toBe(0);
  expect(piping(stdout, ["validate", "-"]).code).toBe(0);
});

test("import --apply --paused stores jobs and secrets once, and says how to resume them", async () => {
  const file = fileWith("crontab", CRONTAB);
  const { stdout, stderr } = await belfry.run(["import", file, "--apply", "--paused"]);
  expect(stdout + stderr).not.toContain(PASSWORD);
  const [, name] = /^\+ job (.+)$/m.exec(stdout);
  expect((await belfry.api("GET", `/api/jobs/${name}`)).paused).toBe(true);
  expect(stdout).toMatch(/^\+ secret .*PGPASSWORD/m);
  const again = JSON.parse((await belfry.run(["import", file, "--apply", "--json"])).stdout);
  expect(again.import.result).toMatchObject({ created: [], unchanged: [name] });
  const [, resume] = /run: belfry (.+)$/m.exec(stderr);
  expect((await belfry.run(resume.split(" "))).stdout).toContain("Resumed 1 job");
});

test("a large import is written more briefly, and says the same", () => {
  const crontab = Array.from({ length: 1001 }, (_, n) => `0 3 * * * echo "no: ${n}" '#'\n`);
  const [few, many] = [crontab.slice(0, 2), crontab].map((lines) => piping(lines.join(""), ["import", "-"]).stdout);
  expect(parse(many).jobs).toEqual(
    expect.arrayContaining(parse(few).jobs.map(({ action }) => expect.objectContaining({ action }))),
  );
});

test("import does not pass a schedule of Belfry's own format that could not be stored", () => {
  const { code, stdout, stderr } = piping(jobsText(once("a", "16/04/2099 10:30")), ["import", "-"]);
  expect(stderr).toMatch(/^stdin:\d+:\d+: error: jobs\[0\]\.schedules\[0\]\.at: /);
  expect([code, stdout]).toEqual([1, ""]);
});

test("a folder is read as cron.d, even if it holds one file", async () => {
  const folder = dirname(fileWith("backup", "30 2 * * * root pg_dump app\n"));
  const { jobs } = JSON.parse((await runBelfry(["import", folder, "--json"])).stdout);
  expect(jobs).toMatchObject([{ action: { run: "pg_dump app" } }]);
});

test.each([
  ["import", ["--paused"], "--apply"],
  ["import", ["--from", "cronn"], "crontab"],
  ["import", ["--timezone", "Mars"], "not a time zone"],
  ["apply", [], "belfry import --apply"],
])("%s of a crontab with %j is refused", async (verb, flags, message) => {
  expectRefusal(await belfry.run([verb, fileWith("crontab", CRONTAB), ...flags]), message);
});

test("schema describes a job as it is written, so what has a default is not required", async () => {
  const { properties } = JSON.parse((await runBelfry(["schema"])).stdout);
  expect(properties.jobs.items).toMatchObject({ required: ["name", "action"], additionalProperties: false });
});
