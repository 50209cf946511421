import BetterSqlite3 from "better-sqlite3";
import { explainFailure } from "../sqlite/failures.ts";

const BATCH_ROWS = 2000;
const BATCH_CHARACTERS = 2_000_000;

export type Row = Record<string, string | number | null>;

/** A SQLite file that nobody writes to, read table by table without knowing what the tables mean. */
export class Source {
  private readonly sqlite: BetterSqlite3.Database;

  constructor(file: string) {
    this.sqlite = new BetterSqlite3(file, { readonly: true, fileMustExist: true });
  }

  /** Asked of the file, so that a table which a later format adds cannot be forgotten. */
  tables(): string[] {
    const names = "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' order by name";
    return this.sqlite.prepare<[], string>(names).pluck().all();
  }

  count(table: string): number {
    return Number(this.sqlite.prepare(`select count(*) from "${table}"`).pluck().get());
  }

  lastNumber(table: string): number {
    return Number(this.sqlite.prepare(`select max(rowid) from "${table}"`).pluck().get());
  }

  *batches(table: string): Generator<Row[]> {
    let batch: Row[] = [];
    let characters = 0;
    for (const row of this.sqlite.prepare<[], Row>(`select * from "${table}"`).iterate()) {
      batch.push(row);
      for (const value of Object.values(row)) if (typeof value === "string") characters += value.length;
      if (batch.length < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
    if (batch.length > 0) yield batch;
  }

  explain(error: unknown): unknown {
    return explainFailure(error, this.sqlite.name);
  }

  close(): void {
    this.sqlite.close();
  }
}
