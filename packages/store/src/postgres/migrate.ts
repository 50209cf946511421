import { randomUUID } from "node:crypto";
import { Refusal } from "@belfry/model";
import { type Migration, refuseNewerFormat } from "../migrations/index.ts";
import type { Execute } from "../query-builder.ts";

const TYPES = {
  rowNumber: "bigint",
  name: 'text collate "C"',
  numbering: (table: string) => `create sequence "${table}Numbers";`,
};

const FIRST_TIME = `
create table "belfryFormat" ("format" integer not null);
insert into "belfryFormat" values (0);
create sequence "jobsNumbers";
create sequence "runsNumbers"`;

// Rows of these tables are rewritten all the time, and the loop's indexes stay quick only if they are swept as often.
const VACUUM_OFTEN = ["jobs", "runs"].map(
  (table) => `alter table "${table}" set (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_cost_delay = 0)`,
);

export async function formatOf(execute: Execute): Promise<number> {
  const [row] = (await execute('select "format" from "belfryFormat"', [])) as { format: number }[];
  return row?.format ?? 0;
}

/** Needs an exclusive transaction, in which nodes that start together take turns and all but the first find nothing to do. */
export async function migrate(execute: Execute, address: string, migrations: readonly Migration[], now: number) {
  const tables = (await execute("select tablename from pg_tables where schemaname = current_schema()", [])) as {
    tablename: string;
  }[];
  if (!tables.some(({ tablename }) => tablename === "belfryFormat")) {
    if (tables[0]) {
      throw new Refusal(
        "invalid",
        `${address} holds tables that are not Belfry's, such as "${tables[0].tablename}". Give Belfry an empty database or schema.`,
      );
    }
    await execute(FIRST_TIME, []);
  }

  const format = await formatOf(execute);
  refuseNewerFormat(address, format, migrations);
  if (format === migrations.length) return;
  for (const migration of migrations.slice(format)) await execute(migration(TYPES), []);
  await execute('update "belfryFormat" set "format" = $1', [migrations.length]);
  if (format > 0) return;
  await execute(VACUUM_OFTEN.join(";"), []);
  await execute(`insert into "entries" values ('instance', 'id', $1, $2)`, [randomUUID(), now]);
}
