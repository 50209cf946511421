import { systemClock as clock } from "@belfry/engine";
import { openSqliteStore } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { claimFolder } from "./folder-lock.ts";

/** The way out when the key is lost. Answers with the names of the secrets that were deleted. */
export async function forgetSecrets(folder: DataFolder): Promise<string[]> {
  const database = folder.existingDatabase();
  const release = claimFolder(folder);
  try {
    const store = await openSqliteStore(database, { now: clock.now() });
    return await store
      .transact(async ({ entries }) => {
        const names = (await entries.all("secret")).map(({ name }) => name);
        for (const name of names) await entries.remove("secret", name);
        return names;
      })
      .finally(() => store.close());
  } finally {
    release();
  }
}
