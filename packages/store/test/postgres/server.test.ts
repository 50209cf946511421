import { expect, test } from "vitest";
import { freePort } from "../../../../test/support/free-port.ts";
import { queryOnce } from "../../../../test/support/postgres.ts";
import { openPostgresStore } from "../../src/index.ts";
import { MIGRATIONS } from "../../src/migrations/index.ts";
import { emptyDatabase } from "../databases.ts";

test("nodes that start together migrate once", async () => {
  const database = await emptyDatabase();
  const stores = await Promise.all([1, 2, 3, 4, 5].map(() => database.open()));
  expect(new Set(stores.map((store) => store.installationId)).size).toBe(1);
});

test("an older node writes nothing once a newer one has migrated", async () => {
  const database = await emptyDatabase();
  const older = await database.open();
  await database.open({ migrations: [...MIGRATIONS, () => 'alter table "jobs" add column "later" text'] });
  await expect(older.transact(async () => {})).rejects.toThrow("written by a newer Belfry");
});

test("somebody else's database is refused", async () => {
  const database = await emptyDatabase();
  await queryOnce(database.location, "create table invoices (id integer)");
  await expect(database.open()).rejects.toThrow('tables that are not Belfry\'s, such as "invoices"');
});

test("a URL that does not work is explained, without its password", async () => {
  const port = await freePort();
  const refusals = [`postgres://belfry:hunter2@127.0.0.1:${port}/jobs`, "mysql://belfry:hunter2@127.0.0.1/jobs"].map(
    (url) => openPostgresStore(url, { now: 0 }).catch((error) => error.message),
  );
  const messages = await Promise.all(refusals);
  expect(messages).toEqual([
    expect.stringContaining(`127.0.0.1:${port}/jobs cannot be used`),
    expect.stringContaining("postgres://USER"),
  ]);
  expect(messages.join()).not.toContain("hunter2");
});

test("a transaction that loses a deadlock runs again", async () => {
  const store = await (await emptyDatabase()).open();
  const put = (tables, name) => tables.entries.put({ kind: "variable", name, value: "1", updatedAt: 0 });
  let arrivals = 0;
  let meet;
  const bothHoldOne = new Promise((resolve) => (meet = resolve));
  const crosswise = (first, second) =>
    store.transact(async (tables) => {
      await put(tables, first);
      if (++arrivals === 2) meet();
      await bothHoldOne;
      await put(tables, second);
    });
  await Promise.all([crosswise("a", "b"), crosswise("b", "a")]);
  expect(arrivals).toBe(3);
});
