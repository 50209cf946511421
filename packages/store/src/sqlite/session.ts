import type BetterSqlite3 from "better-sqlite3";
import { type Kysely, type LimitNode, SqliteAdapter, SqliteQueryCompiler, sql } from "kysely";
import { type Execute, queryBuilderOver } from "../query-builder.ts";
import type { Schema } from "../rows.ts";
import type { Session } from "../session.ts";
import { batchesOn } from "./batches.ts";
import { explainFailure } from "./failures.ts";
import { queriesOn } from "./statements.ts";

/** SQLite plans a statement anew each time that a bare parameter is bound as its limit. */
class QueryCompiler extends SqliteQueryCompiler {
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(" + 0");
  }
}

function queryBuilder(execute: Execute, file: string): Kysely<Schema> {
  const dialect = { createAdapter: () => new SqliteAdapter(), createQueryCompiler: () => new QueryCompiler() };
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
  const query = queriesOn(sqlite);
  const lastNumbers = new Map<string, number>();

  return {
    db: queryBuilder(elsewhere ?? (async (text, parameters) => query(text, parameters)), sqlite.name),
    ...batchesOn(query),

    among,
    contains: (text, part) => sql`instr(${text}, ${part}) > 0`,

    async reserveNumbers(table, count) {
      // Remembered, so that the number of a removed row is not given out again.
      const stored = () => Number(sqlite.prepare(`select max(rowid) from "${table}"`).pluck().get());
      const first = (lastNumbers.get(table) || stored()) + 1;
      lastNumbers.set(table, first + count - 1);
      return Array.from({ length: count }, (_, index) => first + index);
    },

    ofJobBefore: (jobId, seq) => sql`"jobId" = ${jobId} and "seq" < ${seq}`,
    forEachJob: (jobIds, runsOfJob) =>
      sql`select "jobs"."id" as "jobId", "runs"."seq" from "jobs" join "runs" on "runs"."seq" in (${runsOfJob}) where ${among("jobs.id", jobIds)}`,

    // One transaction runs at a time, and there is no other node to tell.
    locks: { waiting: sql``, skipping: sql`` },
    notify: async () => {},
    now: sql`cast(unixepoch('subsec') * 1000 as integer)`,
  };
}
