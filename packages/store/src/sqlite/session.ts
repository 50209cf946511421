import type BetterSqlite3 from "better-sqlite3";
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import { LRUCache } from "lru-cache";
import type { Schema } from "../rows.ts";
import type { Session } from "../session.ts";
import { explainFailure } from "./failures.ts";

type Statement = BetterSqlite3.Statement<unknown[]>;

const quoted = (name: string) => `"${name}"`;

/** Kysely's own SQLite driver prepares every statement afresh; this one keeps them. */
function queryBuilder(prepare: (text: string) => Statement, sqlite: BetterSqlite3.Database): Kysely<Schema> {
  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: { sql: string; parameters: readonly unknown[] }): Promise<QueryResult<Row>> {
      try {
        const statement = prepare(query.sql);
        if (statement.reader) return { rows: statement.all(query.parameters) as Row[] };
        statement.run(query.parameters);
        return { rows: [] };
      } catch (error) {
        throw explainFailure(error, sqlite.name);
      }
    },
    streamQuery() {
      throw new Error("The store reads in pages, not in streams.");
    },
  };
  const nothing = async () => {};
  const useTransact = async () => {
    throw new Error("Transactions go through Store.transact.");
  };
  const driver: Driver = {
    init: nothing,
    acquireConnection: async () => connection,
    releaseConnection: nothing,
    beginTransaction: useTransact,
    commitTransaction: useTransact,
    rollbackTransaction: useTransact,
    destroy: nothing,
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}

export function sqliteSession(sqlite: BetterSqlite3.Database): Session {
  const statements = new LRUCache<string, Statement>({ max: 256, memoMethod: (text) => sqlite.prepare(text) });
  const prepare = (text: string) => statements.memo(text);
  const lastNumbers = { jobs: 0, runs: 0 };

  return {
    db: queryBuilder(prepare, sqlite),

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
      const update = prepare(`update "${table}" set ${columns.map((column) => `"${column}" = ?`)} where "${key}" = ?`);
      columns.push(key);
      for (const row of rows) update.run(...columns.map((column) => row[column]));
    },

    among: (column, values) => sql`${sql.ref(column)} in (select "value" from json_each(${JSON.stringify(values)}))`,

    async reserveNumbers(table, count) {
      // Remembered, so that the number of a removed row is not given out again.
      lastNumbers[table] ||= Number(prepare(`select max(rowid) from "${table}"`).pluck().get());
      lastNumbers[table] += count;
      return lastNumbers[table] - count + 1;
    },
  };
}
