import { PostgresAdapter, PostgresQueryCompiler, sql } from "kysely";
import { type Execute, queryBuilderOver } from "../query-builder.ts";
import type { Session } from "../session.ts";

export const CHANNEL = "belfry";

const dialect = { createAdapter: () => new PostgresAdapter(), createQueryCompiler: () => new PostgresQueryCompiler() };

/** PostgreSQL's text holds neither NUL nor half a surrogate pair, and a command's last words may have both. */
function storable<Value>(value: Value): Value | string {
  return typeof value === "string" ? value.replace(/[\0\p{Surrogate}]/gu, "\uFFFD") : value;
}

const LARGEST_BATCH = 32 * 1024 * 1024;

/** A batch travels as JSON parameters of a bounded size, which take their column types from the table. */
function* asJson(rows: readonly object[]): Generator<string> {
  let start = 0;
  let size = 0;
  for (const [index, row] of rows.entries()) {
    for (const value of Object.values(row)) if (typeof value === "string") size += value.length;
    if (size < LARGEST_BATCH && index < rows.length - 1) continue;
    const batch = rows.slice(start, index + 1);
    const json = JSON.stringify(batch);
    yield /\\u(0000|d[89a-f])/.test(json) ? JSON.stringify(batch, (_, value) => storable(value)) : json;
    start = index + 1;
    size = 0;
  }
}

const quoted = (name: string) => `"${name}"`;

export function postgresSession(query: Execute): Session {
  const rowsOf = (table: string) => `json_populate_recordset(null::"${table}", $1) as "batch"`;
  const withStorable: Execute = (text, parameters) =>
    query(
      text,
      parameters.map((value) => (Array.isArray(value) ? value.map(storable) : storable(value))),
    );

  return {
    db: queryBuilderOver(dialect, withStorable),

    async insertRows(table, rows, key) {
      if (!rows[0]) return [];
      const columns = Object.keys(rows[0]).map(quoted);
      const insert = `insert into "${table}" (${columns}) select ${columns} from ${rowsOf(table)} on conflict do nothing`;
      let inserted: { key: unknown }[] = [];
      for (const json of asJson(rows)) {
        inserted = inserted.concat((await query(`${insert} returning "${key}" as "key"`, [json])) as typeof inserted);
      }
      if (inserted.length === rows.length) return [];
      const keys = new Set(inserted.map((row) => row.key));
      return rows.filter((row) => !keys.has(row[key]));
    },

    async updateRows(table, key, rows) {
      if (!rows[0]) return;
      const changes = Object.keys(rows[0]).flatMap((column) =>
        column === key ? [] : `"${column}" = "batch"."${column}"`,
      );
      const update = `update "${table}" set ${changes} from ${rowsOf(table)} where "${table}"."${key}" = "batch"."${key}"`;
      for (const json of asJson(rows)) await query(update, [json]);
    },

    among: (column, values) => sql`${sql.ref(column)} = any(${values})`,

    contains: (text, part) => sql`strpos(${text}, ${part}) > 0`,

    async reserveNumbers(table, count) {
      const numbers = `select nextval('"${table}Numbers"') as "number" from generate_series(1, $1::integer) order by 1`;
      return ((await query(numbers, [count])) as { number: number }[]).map((row) => row.number);
    },

    forEachJob: (jobIds, runsOfJob) =>
      sql`select "found"."seq" from unnest(${jobIds}::bigint[]) as "jobs"("id"), lateral (${runsOfJob}) as "found"`,

    locks: { waiting: sql`for update`, skipping: sql`for update skip locked` },
    now: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,

    async notify(node, seq) {
      await query(`select pg_notify('${CHANNEL}', $1)`, [`${node} ${seq}`]);
    },
  };
}
