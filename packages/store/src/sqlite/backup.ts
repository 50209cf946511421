import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import BetterSqlite3 from "better-sqlite3";
import { explainFailure } from "./failures.ts";
import { refuseForeign } from "./signature.ts";

/** Writes one consistent, owner-only file. It gets its name only once it is whole and on disk. */
export function copyDatabase(source: BetterSqlite3.Database, destination: string): void {
  const partial = `${destination}.${process.pid}.partial`;
  const descriptor = openSync(partial, "w", 0o600);
  try {
    source.prepare("vacuum into ?").run(partial);
    fsyncSync(descriptor);
    renameSync(partial, destination);
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

/** Safe while a server writes to `file`. It blocks, so a server never calls it once it is running. */
export async function backUpSqlite(file: string, destination: string): Promise<void> {
  let source: BetterSqlite3.Database | undefined;
  try {
    source = new BetterSqlite3(file, { readonly: true, fileMustExist: true });
    refuseForeign(source);
    copyDatabase(source, destination);
  } catch (error) {
    if (/^(EACCES|EPERM|EROFS)$/.test(Object(error).code)) {
      throw new Error(`This user cannot write to ${dirname(destination)}. Check its owner and permissions.`);
    }
    const isFull = error instanceof BetterSqlite3.SqliteError && /FULL|IOERR_WRITE/.test(error.code);
    throw isFull
      ? new Error(`There is no room for ${destination}. Free some space, or choose another place.`)
      : explainFailure(error, file);
  } finally {
    source?.close();
  }
}
