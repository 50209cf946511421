import { existsSync, lchownSync, renameSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { systemClock as clock, holdAfterRestore } from "@belfry/engine";
import { messageOf, Refusal } from "@belfry/model";
import { backUpSqlite, openSqliteStore } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { claimFolder } from "./folder-lock.ts";
import { refuseOnPostgres } from "./postgres-mark.ts";
import { moveIntoPlace, writeWhole } from "./private-files.ts";

const REMEDY_FOR_DAMAGE = /Put back a backup.*/;

export interface Restored {
  /** Where the database that stood there before was put. */
  replaced: string | undefined;
  hasSecrets: boolean;
}

/**
 * Swaps a prepared database in, if one is waiting. A database and its journal cannot be moved in one step, so every
 * step here can be repeated, and a server finishes what a dead restore began.
 */
export function finishRestore(folder: DataFolder): Pick<Restored, "replaced"> | undefined {
  const [prepared, database] = [folder.file("restored"), folder.file("database")];
  if (!existsSync(prepared)) return undefined;
  const replaced = `${database}.replaced-${statSync(prepared).mtime.toISOString().replace(/[-:.]/g, "")}`;
  for (const suffix of ["", "-wal", "-shm"]) {
    if (existsSync(database + suffix)) renameSync(database + suffix, replaced + suffix);
  }
  moveIntoPlace(prepared, database);
  return { replaced: existsSync(replaced) ? replaced : undefined };
}

/** Makes a checked, migrated and paused copy of a backup. Answers whether it holds secrets. */
async function prepare(backup: string, draft: string): Promise<boolean> {
  await backUpSqlite(backup, draft);
  const store = await openSqliteStore(draft, { now: clock.now() });
  try {
    await holdAfterRestore({ store, clock });
    return await store.hasSecrets();
  } finally {
    await store.close();
  }
}

/** Or a restore under `sudo` would leave files that the server's user cannot open. */
function handToOwner(folder: DataFolder, file: string): void {
  const { uid, gid } = statSync(folder.path);
  if (process.geteuid?.() === 0 && uid !== 0) lchownSync(file, uid, gid);
}

export async function restore(folder: DataFolder, backup: string, databaseUrl: string | undefined): Promise<Restored> {
  refuseOnPostgres(folder, databaseUrl, "Restore what pg_dump wrote with pg_restore, as docs/cluster.md describes.");
  const found = statSync(backup, { throwIfNoEntry: false });
  // SQLite takes an empty file for a new database.
  if (!found?.isFile() || found.size === 0) {
    throw new Refusal("invalid", `There is no backup at ${backup}. Give a file that "belfry backup" wrote.`);
  }
  const release = claimFolder(folder);
  try {
    handToOwner(folder, folder.file("lock"));
    finishRestore(folder);
    let hasSecrets = false;
    await writeWhole(folder.file("restored"), async (draft) => {
      // If this dies, the server has to clear the draft away.
      handToOwner(folder, dirname(draft));
      hasSecrets = await prepare(backup, draft).catch((error) => {
        const why = messageOf(error).replaceAll(draft, backup).replace(REMEDY_FOR_DAMAGE, "Try an earlier backup.");
        throw new Refusal("invalid", `${backup} cannot be restored, and nothing was changed. ${why}`);
      });
      handToOwner(folder, draft);
    });
    return { replaced: finishRestore(folder)?.replaced, hasSecrets };
  } finally {
    release();
  }
}
