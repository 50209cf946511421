import {
  chownSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import BetterSqlite3 from "better-sqlite3";
import { expect, test } from "vitest";
import { runBelfry } from "../../../test/support/belfry-process.ts";
import { command, contentsOf, expectRefusal, scratchFolder, serving } from "./scratch.ts";

const jobNames = async (belfry) => (await belfry.api("GET", "/api/jobs")).items.map(({ name }) => name);

/** A running server with the job "before", which is in the backup, and "after", which is not. */
async function backedUp() {
  const belfry = await serving();
  const file = join(scratchFolder(), "backup.db");
  await belfry.api("PUT", "/api/jobs/before", command("true"));
  const { stdout } = await belfry.run(["backup", file]);
  await belfry.api("PUT", "/api/jobs/after", command("true"));
  return { belfry, file, stdout };
}

function edited(file: string, sql: string): string {
  new BetterSqlite3(file).exec(sql).close();
  return file;
}

test("a backup taken while serving is restored, paused, and the replaced database is kept whole", async () => {
  const { belfry, file, stdout } = await backedUp();
  expect(stdout).toContain("key is not in the backup");
  expectRefusal(await belfry.run(["restore", file]), "Stop it first");
  await belfry.process.stop("SIGKILL");

  const bytes = readFileSync(file);
  const [, replaced] = /is kept as (.+)/.exec((await belfry.run(["restore", file])).stdout);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  await belfry.start();
  await belfry.process.waitForOutput(/Belfry is paused/);
  expect(await jobNames(belfry)).toEqual(["before"]);

  await belfry.process.stop();
  expect((await belfry.run(["restore", replaced])).code).toBe(0);
  await belfry.start();
  expect(await jobNames(belfry)).toEqual(["after", "before"]);
});

test("a backup is restored into a new folder", async () => {
  const { file } = await backedUp();
  const dataDir = join(scratchFolder(), "new");
  expect((await runBelfry(["restore", file, "--data", dataDir])).stdout).not.toContain("replaced");
  expect(await jobNames(await serving({ dataDir }))).toEqual(["before"]);
});

test("what is restored belongs to the folder's owner, also when root restores it", async () => {
  const { file } = await backedUp();
  const [dataDir, owner] = [scratchFolder(), process.geteuid() || 65534];
  chownSync(dataDir, owner, process.getegid());
  expect((await runBelfry(["restore", file, "--data", dataDir])).code).toBe(0);
  const owners = readdirSync(dataDir).map((name) => [name, statSync(join(dataDir, name)).uid]);
  expect(Object.fromEntries(owners)).toEqual({ "belfry.db": owner, "belfry.lock": owner });
});

test.each([false, true])("a restore that died midway is finished by the server (database moved: %s)", async (moved) => {
  const { belfry, file } = await backedUp();
  await belfry.process.stop("SIGKILL");
  const database = join(belfry.dataDir, "belfry.db");
  copyFileSync(file, `${database}.restored`);
  if (moved) renameSync(database, `${database}.replaced-earlier`);
  const draft = mkdtempSync(`${database}.restored.draft-`);
  expect(existsSync(`${database}-wal`)).toBe(true);
  await belfry.start();
  expect(existsSync(draft)).toBe(false);
  expect(await jobNames(belfry)).toEqual(["before"]);
});

test("what is not a sound backup is refused, and nothing changes", async () => {
  const { belfry, file } = await backedUp();
  await belfry.process.stop();
  const folder = scratchFolder();
  const written = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const before = contentsOf(belfry.dataDir);
  for (const [candidate, message] of [
    [join(folder, "absent"), "There is no backup"],
    [written("empty", ""), "There is no backup"],
    [written("text", "jobs: []\n".repeat(100)), "not a Belfry database"],
    [written("cut", readFileSync(file).subarray(0, 10_000)), "is damaged. Try an earlier backup."],
    [edited(join(folder, "foreign"), "create table notes (text)"), "not a Belfry database"],
    [edited(join(folder, "blank"), "vacuum"), "not a Belfry database"],
    [edited(written("newer", readFileSync(file)), "pragma user_version = 9999"), "newer Belfry"],
  ]) {
    expectRefusal(await belfry.run(["restore", candidate]), message);
  }
  expect(contentsOf(belfry.dataDir)).toEqual(before);
});

test("a backup replaces an earlier one, but nothing of the live installation", async () => {
  const { belfry, file } = await backedUp();
  expect((await belfry.run(["backup", file])).code).toBe(0);
  expect(readdirSync(join(file, ".."))).toEqual(["backup.db"]);
  const alias = join(scratchFolder(), "alias");
  symlinkSync(belfry.dataDir, alias);
  for (const name of ["belfry.db", "belfry.db-wal", "secret.key", "belfry.db.restored"]) {
    expectRefusal(await belfry.run(["backup", join(alias, name)]), "live installation");
  }
  expectRefusal(await belfry.run(["backup", alias]), "is a folder");
  expectRefusal(await belfry.run(["backup", join(alias, "absent/b.db")]), "does not exist");
  expectRefusal(await runBelfry(["backup", file, "--data", scratchFolder()]), "There is no database");
  expect(await jobNames(belfry)).toEqual(["after", "before"]);
});
