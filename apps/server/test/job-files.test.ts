import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { JobFiles } from "../src/job-files/job-files.ts";
import { QUIET_MS } from "../src/job-files/path-watch.ts";
import { createJournal } from "../src/process/journal.ts";
import { withInlineReader } from "./inline-reader.ts";
import { command, expectProblem, testApp } from "./test-app.ts";

const yaml = (...names: string[]) =>
  `jobs:\n${names.map((name) => `  - name: ${name}\n    action: { type: command, run: "true" }\n`).join("")}`;
const BACKUP = "# backup\n0 3 * * * /opt/backup\n\n";
const REPORT = "# report\n0 6 * * * /opt/report\n\n";

async function watching() {
  const app = await testApp();
  const { engine, clock, folder } = app;
  const lines: string[] = [];
  const output = { log: (line) => lines.push(line), error: (line) => lines.push(line) };
  const journal = createJournal({ clock, debug: false, mask: engine.mask, output });
  const at = (name: string) => join(folder, name);
  let files: JobFiles;

  async function start(...names: string[]) {
    const paths = names.map(at);
    files = new JobFiles({ engine, clock, journal, withReader: withInlineReader, paths, isDropIn: false });
    await files.deploy();
  }

  async function wait(ms = QUIET_MS.shrunk) {
    await files.check();
    clock.block(ms);
    await files.check();
  }

  const write = (name: string, text: string | Buffer) => writeFileSync(at(name), text);
  const save = (name: string, text: string | Buffer) => {
    write(name, text);
    return wait();
  };
  const names = async () => (await engine.jobs.list({ limit: 100 })).items.map(({ name }) => name);
  const problem = () => engine.sources.list()[0].problem;
  return { ...app, at, start, wait, write, save, names, problem, log: () => lines.join("\n") };
}

test("the jobs follow the file, keep their pause, and can be changed only there", async () => {
  const { at, start, write, save, names, engine, call, api, log } = await watching();
  write("a.yaml", yaml("one", "two"));
  await start("a.yaml");
  await engine.jobs.setPaused("one", true);
  await save("a.yaml", yaml("one", "three"));
  expect(await names()).toEqual(["one", "three"]);
  expect(log()).toContain("2 jobs; added three; removed two.");
  expect(await engine.jobs.get("one")).toMatchObject({ paused: true, source: { name: at("a.yaml"), watched: true } });
  expectProblem(await call("PUT", "/api/jobs/one", command("false")), 409, "which Belfry watches");
  expectProblem(await call("POST", `/api/apply?source=${at("a.yaml")}`, { jobs: [] }), 409, "Just save it");
  expect((await api("GET", "/api/sources")).items).toMatchObject([{ name: at("a.yaml"), problem: null }]);
});

test("a broken, empty or missing file keeps the last good jobs and says why", async () => {
  const { at, start, write, save, wait, names, problem, log } = await watching();
  write("a.yaml", yaml("one"));
  await start("a.yaml");
  for (const [text, why] of [
    [`${yaml("two")}\tx: 1\n`, /Line 4, column 1/],
    [`${yaml("two")}    shedules: []\n`, /Line 4, column 5.*Did you mean "schedules"/],
    [`${yaml("two")}    queue: nowhere\n`, /Line 4, column 5.*no queue named "nowhere"/],
    ["", /empty/],
    ["jobs:\n", /Line 1/],
    [Buffer.from(`\ufeff${yaml("two")}`, "utf16le"), /Save it as UTF-8/],
  ] as const) {
    await save("a.yaml", text);
    expect(problem()).toMatch(why);
    expect(log()).toContain(problem());
  }
  rmSync(at("a.yaml"));
  await wait();
  expect([problem(), await names()]).toEqual([expect.stringContaining("There is no file"), ["one"]]);
  await save("a.yaml", `\ufeff${yaml("two").replaceAll("\n", "\r\n")}`);
  expect([problem(), await names()]).toEqual([null, ["two"]]);
});

test("a broken file stops a first start, but not a later one", async () => {
  const { start, write, names, problem } = await watching();
  await expect(start("a.yaml")).rejects.toThrow(/a\.yaml cannot be loaded\. There is no file/);
  write("a.yaml", yaml("one"));
  await start("a.yaml");
  write("a.yaml", "jobs: [");
  await start("a.yaml");
  expect([problem(), await names()]).toEqual([expect.stringContaining("Line 1"), ["one"]]);
});

test("a file that is caught half-written loses no job", async () => {
  const { start, write, wait, engine } = await watching();
  write("a.yaml", yaml("one", "two"));
  await start("a.yaml");
  write("a.yaml", yaml("one"));
  await wait(QUIET_MS.shrunk - 1);
  write("a.yaml", yaml("one", "two", "three"));
  await wait(QUIET_MS.grown);
  expect([(await engine.jobs.get("two")).revision, (await engine.jobs.get("three")).revision]).toEqual([1, 1]);
});

test("a rename over the file and a swapped link are both seen", async () => {
  const { at, start, write, wait, names } = await watching();
  for (const name of ["one", "two"]) {
    mkdirSync(at(name));
    write(`${name}/a.yaml`, yaml(name));
  }
  symlinkSync("one", at("..data"));
  symlinkSync("..data/a.yaml", at("a.yaml"));
  await start("a.yaml");
  symlinkSync("two", at("..next"));
  renameSync(at("..next"), at("..data"));
  await wait();
  expect(await names()).toEqual(["two"]);
  write("draft", yaml("six"));
  renameSync(at("draft"), at("a.yaml"));
  await wait();
  expect(await names()).toEqual(["six"]);
});

const FORMATS = [
  { format: "YAML", both: yaml("backup", "report"), backup: yaml("backup"), report: yaml("report") },
  { format: "a crontab", both: BACKUP + REPORT, backup: BACKUP, report: REPORT },
];

test.each(FORMATS)("a job that moves between two files in $format keeps its pause", async (texts) => {
  const { at, start, write, save, names, engine } = await watching();
  const other = texts.report.replaceAll("report", "other");
  const taking = other + texts.report.replace("jobs:\n", "");
  write("a", texts.both);
  write("b", other);
  await start("a", "b");
  await engine.jobs.setPaused("report", true);
  const expectOwner = async (name: string) => {
    expect(await names()).toEqual(["backup", "other", "report"]);
    expect(await engine.jobs.get("report")).toMatchObject({ paused: true, source: { name: at(name), watched: true } });
    expect(engine.sources.list().map(({ problem }) => problem)).toEqual([null, null]);
  };

  write("a", texts.backup);
  await save("b", taking);
  await expectOwner("b");
  await save("a", texts.both);
  await save("b", other);
  await expectOwner("a");
});

test("files may need each other in any order", async () => {
  const { start, write, names } = await watching();
  write("a.yaml", `${yaml("follower")}    after: [{ job: leader }]\n`);
  write("b.yaml", yaml("leader"));
  await start("a.yaml", "b.yaml");
  expect(await names()).toEqual(["follower", "leader"]);
});

test("a file that is no longer named lets go of its jobs, and its copy takes them over", async () => {
  const { at, start, write, names, engine, log } = await watching();
  write("old", BACKUP + REPORT);
  await start("old");
  write("new", BACKUP);
  await start("new");
  expect(log()).toContain(`${at("old")} is no longer watched`);
  expect(await names()).toEqual(["backup", "report"]);
  expect((await engine.jobs.get("backup")).source).toMatchObject({ name: at("new"), watched: true });
  expect((await engine.jobs.get("report")).source).toMatchObject({ name: at("old"), watched: false });
});

test.each(["61 3 * * * /opt/backup", "0 3 * * /opt/backup", "oops"])(
  "an entry that becomes %j keeps its last good job until it is mended or removed",
  async (broken) => {
    const { start, write, save, names, engine } = await watching();
    write("a", BACKUP + REPORT);
    await start("a");
    await save("a", `# backup\n${broken}\n\n${REPORT}`);
    await save("a", `\n# backup\n${broken}\n\n${REPORT.replace("6", "7")}`);
    await start("a");
    expect((await engine.jobs.get("backup")).schedules).toMatchObject([{ cron: "0 3 * * *" }]);
    expect((await engine.jobs.get("report")).schedules).toMatchObject([{ cron: "0 7 * * *" }]);
    expect(engine.sources.list()[0].notes).toContainEqual(
      expect.objectContaining({ job: "backup", line: 3, message: expect.stringContaining("last good version") }),
    );
    await save("a", REPORT);
    expect(await names()).toEqual(["report"]);
  },
);

test("an old bad line does not hold back a removal, and the last entry can be commented out", async () => {
  const { start, write, save, names } = await watching();
  write("a", `oops\n${BACKUP}${REPORT}`);
  await start("a");
  await save("a", `oops\n${REPORT}`);
  expect(await names()).toEqual(["report"]);
  await save("a", "# 0 6 * * * /opt/report\n");
  expect(await names()).toEqual([]);
});

test("a cron.d folder gains and loses files", async () => {
  const { at, start, write, save, wait, names } = await watching();
  mkdirSync(at("cron.d/inner"), { recursive: true });
  write("cron.d/backup", BACKUP.replace("/opt", "root /opt"));
  write("cron.d/.backup.swp", Buffer.from([0xff, 0]));
  await start("cron.d");
  await save("cron.d/report", REPORT.replace("/opt", "root /opt"));
  expect(await names()).toEqual(["backup", "report"]);
  rmSync(at("cron.d/backup"));
  await wait();
  expect(await names()).toEqual(["report"]);
});
