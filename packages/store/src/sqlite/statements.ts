import type BetterSqlite3 from "better-sqlite3";
import { LRUCache } from "lru-cache";

/** Executes SQL, and answers with its rows. */
export type Query = (text: string, parameters: readonly unknown[]) => object[];

type Prepared = (parameters: readonly unknown[]) => object[];

function prepare(sqlite: BetterSqlite3.Database, text: string): Prepared {
  const statement = sqlite.prepare<unknown[], unknown[]>(text);
  if (!statement.reader) {
    return (parameters) => {
      statement.run(parameters);
      return [];
    };
  }
  // The driver's own row objects are hash tables. Copies of one parsed object share its layout, and are far cheaper.
  const names = statement.columns().map((column) => column.name);
  const blank = JSON.parse(`{${names.map((name) => `${JSON.stringify(name)}:null`)}}`);
  statement.raw();
  return (parameters) =>
    statement.all(parameters).map((values) => {
      const row = { ...blank };
      for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
      return row;
    });
}

/** Kysely's own SQLite driver prepares every statement afresh; this keeps them. */
export function queriesOn(sqlite: BetterSqlite3.Database): Query {
  const statements = new LRUCache<string, Prepared>({ max: 512, memoMethod: (text) => prepare(sqlite, text) });
  return (text, parameters) => statements.memo(text)(parameters);
}
