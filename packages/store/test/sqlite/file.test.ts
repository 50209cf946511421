import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { backUpSqlite, lockFile, openSqliteStore } from "../../src/index.ts";
import { MIGRATIONS } from "../../src/migrations/index.ts";

let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "belfry-store-"));
  file = join(folder, "belfry.db");
  return () => rmSync(folder, { recursive: true });
});

async function open(path = file, migrations = MIGRATIONS) {
  const store = await openSqliteStore(path, { now: 0, migrations });
  onTestFinished(() => store.close());
  return store;
}

const putVariable = (store, name) =>
  store.transact((tables) => tables.entries.put({ kind: "variable", name, value: "1", updatedAt: 0 }));
const variablesIn = async (store) => (await store.entries.all("variable")).map((entry) => entry.name);

test("the database is in WAL mode and private to its owner", async () => {
  await putVariable(await open(), "a");
  expect(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777])).toEqual([
    ["belfry.db", 0o600],
    ["belfry.db-shm", 0o600],
    ["belfry.db-wal", 0o600],
  ]);
});

test("a migration is preceded by a copy, and an older Belfry refuses the result untouched", async () => {
  const first = await open();
  await putVariable(first, "kept");
  await first.close();

  const upgraded = await open(file, [...MIGRATIONS, () => 'alter table "jobs" add column "later" text']);
  expect(await variablesIn(upgraded)).toEqual(["kept"]);
  expect(upgraded.installationId).toBe(first.installationId);
  await upgraded.close();

  const bytes = readFileSync(file);
  await expect(open()).rejects.toThrow("written by a newer Belfry");
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(await variablesIn(await open(`${file}.format-${MIGRATIONS.length}.bak`))).toEqual(["kept"]);
});

test("somebody else's file is refused", async () => {
  new Sqlite(file).exec("create table invoices (id)").close();
  writeFileSync(join(folder, "notes.txt"), "These are not the bytes of a database, whatever the name says.");
  for (const path of [file, join(folder, "notes.txt")]) {
    await expect(open(path)).rejects.toThrow("is not a Belfry database");
    await expect(backUpSqlite(path, join(folder, "copy"))).rejects.toThrow("is not a Belfry database");
  }
  expect(readdirSync(folder)).toEqual(["belfry.db", "notes.txt"]);
});

test("a backup holds what was committed, and nothing of an open transaction", async () => {
  const store = await open();
  await putVariable(store, "committed");
  await store.transact(async (tables) => {
    await tables.entries.put({ kind: "variable", name: "open", value: "1", updatedAt: 0 });
    await backUpSqlite(file, join(folder, "backup.db"));
  });
  expect(await variablesIn(await open(join(folder, "backup.db")))).toEqual(["committed"]);
});

test("a backup into a folder that cannot be written names that folder", async () => {
  await open();
  const closed = join(folder, "closed");
  for (const name of ["", ...readdirSync(folder)]) chmodSync(join(folder, name), 0o777);
  mkdirSync(closed, { mode: 0o555 });
  // Root may write anywhere.
  const user = process.geteuid();
  process.seteuid(user || 65534);
  const backup = backUpSqlite(file, join(closed, "backup.db")).finally(() => process.seteuid(user));
  await expect(backup).rejects.toThrow(`cannot write to ${closed}. Check its owner`);
});

test("another program's lock is explained, and passes", async () => {
  const store = await open();
  const other = new Sqlite(file).exec("begin immediate");
  await expect(putVariable(store, "a")).rejects.toMatchObject({
    kind: "unavailable",
    message: expect.stringContaining("holds a lock"),
  });
  other.close();
  await putVariable(store, "a");
});

test("a lock file has one holder at a time", () => {
  const release = lockFile(join(folder, "lock"));
  expect(lockFile(join(folder, "lock"))).toBeUndefined();
  release();
  lockFile(join(folder, "lock"))();
});
