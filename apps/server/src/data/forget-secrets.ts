import { systemClock as clock } from "@belfry/engine";
import { openSqliteStore, type Store } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { claimFolder } from "./folder-lock.ts";
import { openPostgresOf, refuseIfAnyNodeRuns } from "./open-postgres.ts";
import { refuseIfMarked } from "./postgres-mark.ts";

async function deleteSecrets(store: Store): Promise<string[]> {
  try {
    await refuseIfAnyNodeRuns(store);
    return await store.transact(async ({ entries }) => {
      const names = (await entries.all("secret")).map(({ name }) => name);
      for (const name of names) await entries.remove("secret", name);
      return names;
    });
  } finally {
    await store.close();
  }
}

/** The way out when the key is lost. Answers with the names of the secrets that were deleted. */
export async function forgetSecrets(folder: DataFolder, databaseUrl: string | undefined): Promise<string[]> {
  if (databaseUrl) return deleteSecrets((await openPostgresOf(folder, databaseUrl, clock)).store);
  refuseIfMarked(folder);
  const database = folder.existingDatabase();
  const release = claimFolder(folder);
  try {
    return await deleteSecrets(await openSqliteStore(database, { now: clock.now() }));
  } finally {
    release();
  }
}
