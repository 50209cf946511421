import { followDatabaseClock, holdAfterRestore, systemClock } from "@belfry/engine";
import { invalidAt } from "@belfry/model";
import type { DataFolder } from "./data-folder.ts";
import { openPostgresOf, refuseIfAnyNodeRuns } from "./open-postgres.ts";

/** Does for a PostgreSQL that its own tools have restored what "belfry restore" does for a file. */
export async function afterRestore(folder: DataFolder, databaseUrl: string | undefined): Promise<string> {
  if (!databaseUrl) {
    throw invalidAt("BELFRY_DATABASE_URL", 'Set it to the restored database. On SQLite, "belfry restore" does all.');
  }
  const { store, mark } = await openPostgresOf(folder, databaseUrl, systemClock);
  try {
    await refuseIfAnyNodeRuns(store);
    const clock = await followDatabaseClock(store, systemClock);
    await holdAfterRestore({ store, clock }).finally(clock.stop);
    return mark.address;
  } finally {
    await store.close();
  }
}
