import { type BatchColumns, type BatchRow, columnsOf } from "../batch-columns.ts";
import type { Session } from "../session.ts";
import type { Query } from "./statements.ts";

/** A statement costs more than a row does. Few sizes keep the number of prepared statements small. */
const ROWS_PER_STATEMENT = [100, 10, 1];

/** Yields the rows in parts, each as a table of its differing columns and the parameters for a statement. */
function* partsOf(rows: readonly BatchRow[], { alike, differing }: BatchColumns) {
  const shared = alike.map((column) => rows[0]?.[column]);
  const placeholders = `(${differing.map(() => "?")})`;
  let start = 0;
  for (const size of ROWS_PER_STATEMENT) {
    for (; start + size <= rows.length; start += size) {
      const parameters = [...shared];
      for (const row of rows.slice(start, start + size)) for (const column of differing) parameters.push(row[column]);
      yield { table: `(values ${`${placeholders},`.repeat(size - 1)}${placeholders})`, parameters };
    }
  }
}

export function batchesOn(query: Query): Pick<Session, "insertRows" | "updateRows"> {
  return {
    async insertRows(table, rows, key) {
      const columns = columnsOf(rows, key);
      const names = [...columns.alike, ...columns.differing].map((column) => `"${column}"`);
      const insert = `insert into "${table}" (${names}) select ${"?, ".repeat(columns.alike.length)}* from`;
      const inserted: BatchRow[] = [];
      for (const part of partsOf(rows, columns)) {
        const text = `${insert} ${part.table} where true on conflict do nothing returning "${key}"`;
        inserted.push(...(query(text, part.parameters) as BatchRow[]));
      }
      if (inserted.length === rows.length) return [];
      const keys = new Set(inserted.map((row) => row[key]));
      return rows.filter((row) => !keys.has(row[key]));
    },

    async updateRows(table, key, rows) {
      const columns = columnsOf(rows, key);
      const changes = [
        ...columns.alike.map((column) => `"${column}" = ?`),
        ...columns.differing.slice(1).map((column, index) => `"${column}" = "column${index + 2}"`),
      ];
      for (const part of partsOf(rows, columns)) {
        query(`update "${table}" set ${changes} from ${part.table} where "${key}" = "column1"`, part.parameters);
      }
    },
  };
}
