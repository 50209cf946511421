import type { Expression, Kysely, RawBuilder, SqlBool } from "kysely";
import type { Schema } from "./rows.ts";

type Row<Table extends keyof Schema> = Partial<Schema[Table]>;

/** A connection or a transaction, with the few things that each database does its own way. */
export interface Session {
  readonly db: Kysely<Schema>;
  /** Inserts rows that all have the same keys. Answers with those, told apart by `key`, that a unique index turned away. */
  insertRows<Table extends keyof Schema, R extends Row<Table>>(
    table: Table,
    rows: readonly R[],
    key: keyof R & string,
  ): Promise<R[]>;
  /** Updates rows that all have the same keys, finding each by its `key` column. */
  updateRows<Table extends keyof Schema>(
    table: Table,
    key: keyof Schema[Table] & string,
    rows: readonly Row<Table>[],
  ): Promise<void>;
  /** `column in (values)`, with one parameter however many values there are. */
  among(column: string, values: readonly (string | number)[]): Expression<SqlBool>;
  /** An exact substring test. `like` would take % and _ for wildcards, and SQLite's ignores case. */
  contains(text: Expression<unknown>, part: string): Expression<SqlBool>;
  /** Rising row numbers that nobody else will be given. */
  reserveNumbers(table: keyof Schema, count: number): Promise<number[]>;
  /** A job's runs before one of them, in the words that make the database enter the job's index at that run. */
  ofJobBefore(jobId: unknown, seq: number): RawBuilder<boolean>;
  /** Selects the `jobId` and `seq` of the runs that `runsOfJob`, which refers to "jobs"."id", finds for each of the jobs. */
  forEachJob(jobIds: readonly number[], runsOfJob: Expression<unknown>): RawBuilder<{ jobId: number; seq: number }>;
  /** Ends a select so that its rows are this transaction's alone: waiting for those that are taken, or passing them by. */
  readonly locks: Record<"waiting" | "skipping", Expression<unknown>>;
  /** The database's own clock, in epoch milliseconds. */
  readonly now: Expression<number>;
  /** Tells the other nodes, once this transaction commits, that `node` has noted a change. */
  notify(node: string, seq: number): Promise<void>;
}
