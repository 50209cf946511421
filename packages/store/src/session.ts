import type { Expression, Kysely, SqlBool } from "kysely";
import type { Schema } from "./rows.ts";

type Row<Table extends keyof Schema> = Partial<Schema[Table]>;

/** A connection or a transaction, with the few things that each database does its own way. */
export interface Session {
  readonly db: Kysely<Schema>;
  /** Inserts rows that all have the same keys. Answers with those that a unique key turned away. */
  insertRows<Table extends keyof Schema, R extends Row<Table>>(table: Table, rows: readonly R[]): Promise<R[]>;
  /** Updates rows that all have the same keys, finding each by its `key` column. */
  updateRows<Table extends keyof Schema>(
    table: Table,
    key: keyof Schema[Table] & string,
    rows: readonly Row<Table>[],
  ): Promise<void>;
  /** `column in (values)`, with one parameter however many values there are. */
  among(column: string, values: readonly (string | number)[]): Expression<SqlBool>;
  /** The first of `count` consecutive row numbers that nobody else will be given. */
  reserveNumbers(table: "jobs" | "runs", count: number): Promise<number>;
}
