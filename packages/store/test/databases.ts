import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { emptySchema } from "../../../test/support/postgres.ts";
import { openPostgresStore, openSqliteStore } from "../src/index.ts";

/** An empty database of the kind that this run of the suite is for. Its stores are closed after the test. */
export async function emptyDatabase() {
  const serverUrl = inject("postgresUrl");
  const folder = mkdtempSync(join(tmpdir(), "belfry-store-"));
  const stores = [];
  const database = {
    location: serverUrl ? await emptySchema(serverUrl) : join(folder, "belfry.db"),
    async open(options = {}) {
      const store = await (serverUrl ? openPostgresStore : openSqliteStore)(database.location, { now: 0, ...options });
      stores.push(store);
      return store;
    },
  };
  onTestFinished(async () => {
    await Promise.all(stores.map((store) => store.close()));
    rmSync(folder, { recursive: true });
  });
  return database;
}
