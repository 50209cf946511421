import { existsSync } from "node:fs";
import { type Clock, Refusal } from "@belfry/model";
import { connectedNode, openPostgresStore, postgresAddress, type Store } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { type PostgresMark, readMark } from "./postgres-mark.ts";

/** For a change that running nodes would not hear of. */
export async function refuseIfAnyNodeRuns(store: Store): Promise<void> {
  const node = await connectedNode(store);
  if (node) throw new Refusal("conflict", `The node "${node}" is running. Stop every node first.`);
}

/** Opens the PostgreSQL of a folder, unless that would leave the folder's own installation behind in silence. */
export async function openPostgresOf(
  folder: DataFolder,
  url: string,
  clock: Clock,
): Promise<{ store: Store; mark: PostgresMark }> {
  const address = await postgresAddress(url);
  const known = readMark(folder);
  if (!known && existsSync(folder.file("database"))) {
    throw new Refusal(
      "conflict",
      `${folder.path} holds an installation on SQLite, whose jobs would no longer run. Move it with ` +
        '"belfry copy-to", choose another folder with --data, or unset BELFRY_DATABASE_URL.',
    );
  }
  const store = await openPostgresStore(url, { now: clock.now() });
  const { installationId } = store;
  if (known && known.installationId !== installationId) {
    await store.close();
    throw new Refusal(
      "conflict",
      `PostgreSQL at ${address} does not hold the installation of ${folder.path}, which was last at ${known.address}. ` +
        "Check BELFRY_DATABASE_URL. To join another installation, choose another folder with --data.",
    );
  }
  return { store, mark: { address, installationId } };
}
