import { PostgresAdapter, PostgresQueryCompiler, sql } from "kysely";
import { type BatchColumns, type BatchRow, columnsOf } from "../batch-columns.ts";
import { type Execute, queryBuilderOver } from "../query-builder.ts";
import type { Session } from "../session.ts";

export const CHANNEL = "belfry";

const dialect = { createAdapter: () => new PostgresAdapter(), createQueryCompiler: () => new PostgresQueryCompiler() };

/** PostgreSQL's text holds neither NUL nor half a surrogate pair, and a command's last words may have both. */
function storable<Value>(value: Value): Value | string {
  return typeof value === "string" ? value.replace(/[\0\p{Surrogate}]/gu, "\uFFFD") : value;
}

const LARGEST_BATCH = 32 * 1024 * 1024;

function asJson(value: object): string {
  const json = JSON.stringify(value);
  return /\\u(0000|d[89a-f])/.test(json) ? JSON.stringify(value, (_, member) => storable(member)) : json;
}

function only(row: BatchRow, columns: readonly string[]): BatchRow {
  const part: BatchRow = {};
  for (const column of columns) part[column] = row[column];
  return part;
}

/** A batch travels as JSON parameters of a bounded size: its rows' differing columns, and those that are alike. */
function* parametersOf(rows: readonly BatchRow[], { alike, differing }: BatchColumns): Generator<string[]> {
  let part: BatchRow[] = [];
  let size = 0;
  for (const [index, row] of rows.entries()) {
    const own = only(row, differing);
    part.push(own);
    for (const value of Object.values(own)) if (typeof value === "string") size += value.length;
    if (size < LARGEST_BATCH && index < rows.length - 1) continue;
    yield [asJson(part), asJson(only(row, alike))];
    part = [];
    size = 0;
  }
}

/** The parameters as tables, which take their column types from `table`. */
const sourceFor = (table: string) =>
  `json_populate_recordset(null::"${table}", $1) as "differing", json_populate_record(null::"${table}", $2) as "alike"`;

const valuesOf = (columns: BatchColumns) =>
  (["differing", "alike"] as const).flatMap((source) =>
    columns[source].map((column) => ({ name: `"${column}"`, value: `"${source}"."${column}"` })),
  );

export function postgresSession(query: Execute): Session {
  const withStorable: Execute = (text, parameters) =>
    query(
      text,
      parameters.map((value) => (Array.isArray(value) ? value.map(storable) : storable(value))),
    );

  return {
    db: queryBuilderOver(dialect, withStorable),

    async insertRows(table, rows, key) {
      const columns = columnsOf(rows, key);
      const values = valuesOf(columns);
      const select = `select ${values.map(({ value }) => value)} from ${sourceFor(table)}`;
      const insert = `insert into "${table}" (${values.map(({ name }) => name)}) ${select} on conflict do nothing`;
      let inserted: { key: unknown }[] = [];
      for (const parameters of parametersOf(rows, columns)) {
        inserted = inserted.concat(
          (await query(`${insert} returning "${key}" as "key"`, parameters)) as typeof inserted,
        );
      }
      if (inserted.length === rows.length) return [];
      const keys = new Set(inserted.map((row) => row.key));
      return rows.filter((row) => !keys.has(row[key]));
    },

    async updateRows(table, key, rows) {
      const columns = columnsOf(rows, key);
      const [, ...changes] = valuesOf(columns).map(({ name, value }) => `${name} = ${value}`);
      const update = `update "${table}" set ${changes} from ${sourceFor(table)} where "${table}"."${key}" = "differing"."${key}"`;
      for (const parameters of parametersOf(rows, columns)) await query(update, parameters);
    },

    among: (column, values) => sql`${sql.ref(column)} = any(${values})`,

    contains: (text, part) => sql`strpos(${text}, ${part}) > 0`,

    async reserveNumbers(table, count) {
      const numbers = `select nextval('"${table}Numbers"') as "number" from generate_series(1, $1::integer) order by 1`;
      return ((await query(numbers, [count])) as { number: number }[]).map((row) => row.number);
    },

    // No `=`, for the reason that `ofJob` gives.
    ofJobBefore: (jobId, seq) => sql`"jobId" >= ${jobId} and ("jobId", "seq") < (${jobId}, ${seq})`,
    forEachJob: (jobIds, runsOfJob) =>
      sql`select "jobs"."id" as "jobId", "found"."seq" from unnest(${jobIds}::bigint[]) as "jobs"("id"), lateral (${runsOfJob}) as "found"`,

    locks: { waiting: sql`for update`, skipping: sql`for update skip locked` },
    now: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,

    async notify(node, seq) {
      await query(`select pg_notify('${CHANNEL}', $1)`, [`${node} ${seq}`]);
    },
  };
}
