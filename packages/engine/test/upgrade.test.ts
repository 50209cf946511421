import { readFileSync } from "node:fs";
import { MINUTE } from "@belfry/model";
import { expect, inject, test } from "vitest";
import { MIGRATIONS } from "../../store/src/migrations/index.ts";
import { emptyDatabase } from "../../store/test/databases.ts";
import { startRig } from "./rig.ts";

// Each file holds the rows that a release stored, and what that release answered about them.
test.each([1, 8])("what format %i stored opens whole, and goes on running", async (format) => {
  const { tables, answers } = JSON.parse(readFileSync(new URL(`formats/${format}.json`, import.meta.url), "utf8"));
  const database = await emptyDatabase();
  const old = await database.open({ migrations: MIGRATIONS.slice(0, format) });
  await old.transact(async ({ jobs: { session } }) => {
    await session.db.deleteFrom("entries").execute();
    for (const [table, rows] of Object.entries(tables)) await session.insertRows(table, rows, Object.keys(rows[0])[0]);
    const numbered = ["jobs", "runs", "audit", "events", "alerts", "messages"].filter((table) => table in tables);
    if (inject("postgresUrl")) for (const table of numbered) await session.reserveNumbers(table, 100);
  });
  await old.close();

  const { db } = (await database.open()).jobs.session;
  for (const [table, rows] of Object.entries(tables)) {
    const migrated = await db.selectFrom(table).selectAll().execute();
    expect(migrated).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
  }

  const rig = await startRig("2027-03-01T12:02:05Z", {}, database);
  const { engine } = rig;
  expect((await engine.jobs.list({ limit: 100 })).items).toMatchObject(answers.jobs);
  expect((await engine.runs.list({ limit: 100 })).items).toMatchObject(answers.runs);
  expect((await engine.audit.list({ limit: 100 })).items).toMatchObject(answers.audit ?? []);
  expect(await engine.export({ values: true })).toMatchObject(answers.bundle);
  expect((await engine.runs.readLog((await rig.runs("talker"))[0].id, 0)).blocks[0].text).toBe("grüße");
  expect(engine.mask("a-stored-secret")).toBe("***");

  const unchanged = await rig.apply(answers.bundle);
  expect(unchanged).toMatchObject({ created: [], updated: [], others: [] });
  await rig.pass(MINUTE);
  expect(await rig.story("tick")).toEqual(["12:01:00 succeeded", "12:02:00 succeeded", "12:03:00 succeeded"]);
  const approved = await engine.approvals.decide((await rig.runs("gate"))[0].id, true, {});
  expect(approved.status).toBe("succeeded");
});
