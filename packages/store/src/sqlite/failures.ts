import { Refusal } from "@belfry/model";
import BetterSqlite3 from "better-sqlite3";

const EXPLANATIONS: Record<string, (file: string) => string> = {
  FULL: (file) => `The disk that holds ${file} is full. Free some space; Belfry goes on by itself.`,
  IOERR: (file) => `${file} cannot be written: its disk is full or failing. Belfry goes on by itself once it can.`,
  BUSY: (file) => `Another program holds a lock on ${file}. Belfry goes on by itself once it lets go.`,
  READONLY: (file) => `${file} is read-only. Check its owner and permissions.`,
  CANTOPEN: (file) => `${file} cannot be opened. Check that it exists, and its owner and permissions.`,
  NOTADB: (file) => `${file} is not a Belfry database.`,
  CORRUPT: (file) => `${file} is damaged. Put back a backup with "belfry restore".`,
};

/** A refusal in plain words for what an operator can mend; any other error as it is. */
export function explainFailure(error: unknown, file: string): unknown {
  const explain = error instanceof BetterSqlite3.SqliteError && EXPLANATIONS[error.code.split("_")[1] ?? ""];
  return explain ? new Refusal("unavailable", explain(file)) : error;
}
