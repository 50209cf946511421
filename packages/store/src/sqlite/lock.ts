import BetterSqlite3 from "better-sqlite3";
import { createPrivately } from "./private-file.ts";

/** A collected connection would let go of its lock. */
const held = new Set<BetterSqlite3.Database>();

/**
 * Takes a lock that the system drops when this process ends, however it ends. Node has no such call, and SQLite
 * makes it on every platform. Answers with a function that lets go, or undefined if the lock is taken.
 */
export function lockFile(path: string): (() => void) | undefined {
  createPrivately(path);
  const lock = new BetterSqlite3(path, { timeout: 0 });
  try {
    lock.pragma("journal_mode = memory");
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    if (error instanceof BetterSqlite3.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
  held.add(lock);
  return () => {
    held.delete(lock);
    lock.close();
  };
}
