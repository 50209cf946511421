import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import BetterSqlite3 from "better-sqlite3";
import { expect, inject, onTestFinished, test } from "vitest";
import { emptySchema, queryOnce } from "../../../../test/support/postgres.ts";
import { copyToPostgres, openSqliteStore } from "../../src/index.ts";
import { MIGRATIONS } from "../../src/migrations/index.ts";

const migrations = [
  ...MIGRATIONS,
  ({ rowNumber }) => `create table "later" ("id" ${rowNumber} primary key, "note" text)`,
];
const rows = Array.from({ length: 4500 }, (_, id) => ({ id, note: id % 2 ? `"é\\ ${id}\n🔔` : null }));

async function prepared() {
  const folder = mkdtempSync(join(tmpdir(), "belfry-copy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "belfry.db");
  await (await openSqliteStore(file, { now: 0, migrations })).close();
  const sqlite = new BetterSqlite3(file);
  const insert = sqlite.prepare('insert into "later" values (@id, @note)');
  sqlite.transaction(() => rows.map((row) => insert.run(row)))();
  sqlite.close();
  const url = await emptySchema(inject("postgresUrl"));
  const options = { now: 0, migrations, mayHaveArrived: false, onProgress() {}, async beforeCommit() {} };
  return { url, copy: (changes = {}) => copyToPostgres(file, url, { ...options, ...changes }) };
}

test("a table of a later format is copied too, in batches", async () => {
  const { url, copy } = await prepared();
  const steps: number[] = [];
  await copy({ onProgress: ({ table, copied }) => table === "later" && steps.push(copied) });
  expect(steps).toEqual([2000, 4000, 4500, 4500]);
  expect(await queryOnce(url, 'select "id"::integer, "note" from "later" order by 1')).toEqual(rows);
});

test("a copy that fails at its last step leaves nothing, and can be repeated", async () => {
  const { url, copy } = await prepared();
  await expect(copy({ beforeCommit: () => Promise.reject(new Error("disk full")) })).rejects.toThrow("disk full");
  expect(await queryOnce(url, "select tablename from pg_tables where schemaname = current_schema()")).toEqual([]);
  await copy();
  await expect(copy()).rejects.toThrow("is not empty");
});
