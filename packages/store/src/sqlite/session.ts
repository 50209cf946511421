import type BetterSqlite3 from "better-sqlite3";
import { type Kysely, SqliteAdapter, SqliteQueryCompiler, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Execute, queryBuilderOver } from "../query-builder.ts";
import type { Schema } from "../rows.ts";
import type { Session } from "../session.ts";
import { explainFailure } from "./failures.ts";

type Statement = BetterSqlite3.Statement<unknown[]>;

const quoted = (name: string) => `"${name}"`;

const columnNames = new WeakMap<Statement, string[]>();

/** Objects are made twice as fast here as across the border to C++. */
function rowsOf(statement: Statement, parameters: readonly unknown[]): object[] {
  const names =
    columnNames.get(statement) ??
    statement
      .raw()
      .columns()
      .map((column) => column.name);
  columnNames.set(statement, names);
  return (statement.all(parameters) as unknown[][]).map((values) => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
    return row;
  });
}

function queryBuilder(execute: Execute, file: string): Kysely<Schema> {
  const dialect = { createAdapter: () => new SqliteAdapter(), createQueryCompiler: () => new SqliteQueryCompiler() };
  return queryBuilderOver(dialect, async (text, parameters) => {
    try {
      return await execute(text, parameters);
    } catch (error) {
      throw explainFailure(error, file);
    }
  });
}

const among: Session["among"] = (column, values) =>
  sql`${sql.ref(column)} in (select "value" from json_each(${JSON.stringify(values)}))`;

/** With `elsewhere`, the queries are executed there. */
export function sqliteSession(sqlite: BetterSqlite3.Database, elsewhere?: Execute): Session {
  // Kysely's own SQLite driver prepares every statement afresh; this keeps them.
  const statements = new LRUCache<string, Statement>({ max: 256, memoMethod: (text) => sqlite.prepare(text) });
  const prepare = (text: string) => statements.memo(text);
  const lastNumbers = new Map<string, number>();

  const here: Execute = async (text, parameters) => {
    const statement = prepare(text);
    if (statement.reader) return rowsOf(statement, parameters);
    statement.run(parameters);
    return [];
  };

  return {
    db: queryBuilder(elsewhere ?? here, sqlite.name),

    async insertRows(table, rows) {
      if (!rows[0]) return [];
      const columns = Object.keys(rows[0]) as (keyof (typeof rows)[number] & string)[];
      const insert = prepare(
        `insert into "${table}" (${columns.map(quoted)}) values (${columns.map(() => "?")}) on conflict do nothing`,
      );
      return rows.filter((row) => insert.run(...columns.map((column) => row[column])).changes === 0);
    },

    async updateRows(table, key, rows) {
      if (!rows[0]) return;
      const columns = (Object.keys(rows[0]) as (typeof key)[]).filter((column) => column !== key);
      const update = `update "${table}" set ${columns.map((column) => `"${column}" = ?`)} where "${key}"`;
      // The jobs of a herd all move to the same next slot, and one statement for them is twice as quick.
      const [first] = rows;
      if (rows.length > 1 && rows.every((row) => columns.every((column) => row[column] === first[column]))) {
        const keys = JSON.stringify(rows.map((row) => row[key]));
        prepare(`${update} in (select "value" from json_each(?))`).run(...columns.map((column) => first[column]), keys);
        return;
      }
      const updateOne = prepare(`${update} = ?`);
      columns.push(key);
      for (const row of rows) updateOne.run(...columns.map((column) => row[column]));
    },

    among,
    contains: (text, part) => sql`instr(${text}, ${part}) > 0`,

    async reserveNumbers(table, count) {
      // Remembered, so that the number of a removed row is not given out again.
      const first = (lastNumbers.get(table) || Number(prepare(`select max(rowid) from "${table}"`).pluck().get())) + 1;
      lastNumbers.set(table, first + count - 1);
      return Array.from({ length: count }, (_, index) => first + index);
    },

    forEachJob: (jobIds, runsOfJob) =>
      sql`select "runs"."seq" from "jobs" join "runs" on "runs"."seq" in (${runsOfJob}) where ${among("jobs.id", jobIds)}`,

    // One transaction runs at a time, and there is no other node to tell.
    locks: { waiting: sql``, skipping: sql`` },
    notify: async () => {},
    now: sql`cast(unixepoch('subsec') * 1000 as integer)`,
  };
}
