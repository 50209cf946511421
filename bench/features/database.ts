import Sqlite, { type Database } from "better-sqlite3";

export async function reading<Result>(file: string, read: (database: Database) => Result | Promise<Result>) {
  const database = new Sqlite(file, { readonly: true });
  try {
    return await read(database);
  } finally {
    database.close();
  }
}

export const numberFrom = (database: Database, query: string) => Number(database.prepare(query).pluck().get());

export const countRuns = (database: Database) => numberFrom(database, "select count(*) from runs");
