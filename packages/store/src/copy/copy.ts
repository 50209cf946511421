import { randomUUID } from "node:crypto";
import { MIGRATIONS } from "../migrations/index.ts";
import { Connections } from "../postgres/connections.ts";
import { migrate } from "../postgres/migrate.ts";
import { inTransaction } from "../postgres/transactions.ts";
import type { Execute } from "../query-builder.ts";
import { openSqliteStore } from "../sqlite/open.ts";
import type { OpenOptions } from "../store.ts";
import { Source } from "./source.ts";
import { Target } from "./target.ts";

/** A node's settings suit short transactions and look-ups by key. */
const BULK_SETTINGS = "set local idle_in_transaction_session_timeout = '5min'; set local enable_seqscan = on";

export interface CopyProgress {
  table: string;
  copied: number;
  total: number;
  /** The table is whole, and has as many rows in PostgreSQL as in SQLite. */
  isVerified: boolean;
}

export interface CopyOptions extends OpenOptions {
  /** An earlier copy may have committed. If the installation is there, nothing is done. */
  mayHaveArrived: boolean;
  onProgress(progress: CopyProgress): void;
  /** Called when all is copied and verified, and nothing is yet visible in PostgreSQL. */
  beforeCommit(installationId: string): Promise<void>;
}

async function copyTable(source: Source, target: Target, table: string, { onProgress }: CopyOptions): Promise<void> {
  const total = source.count(table);
  let copied = 0;
  for (const batch of source.batches(table)) {
    await target.insert(table, batch);
    copied += batch.length;
    onProgress({ table, copied, total, isVerified: false });
  }
  const arrived = await target.count(table);
  if (arrived !== total) {
    throw new Error(`The table "${table}" has ${total} rows, but ${arrived} arrived. Nothing was changed.`);
  }
  await target.continueNumbers(table, source.lastNumber(table));
  onProgress({ table, copied, total, isVerified: true });
}

/** Copies a SQLite file that no server is using into an empty PostgreSQL, all or nothing. Answers with its id. */
export async function copyToPostgres(file: string, url: string, options: CopyOptions): Promise<string> {
  const { now, migrations = MIGRATIONS } = options;
  // Opening it brings it to the format that the target is given.
  const store = await openSqliteStore(file, options);
  await store.close();
  const connections = await Connections.to(url, randomUUID());
  const source = new Source(file);

  async function copy(execute: Execute): Promise<void> {
    await execute(BULK_SETTINGS, []);
    await migrate(execute, connections.address, migrations, now);
    const target = new Target(connections, execute);
    if (options.mayHaveArrived && (await target.tables.entries.get("instance", "id")) === store.installationId) return;
    await target.clear(source.tables());
    for (const table of source.tables()) {
      await copyTable(source, target, table, options);
      await execute(`analyze "${table}"`, []);
    }
    await target.endLeases();
    await options.beforeCommit(store.installationId);
  }

  try {
    await inTransaction(connections, copy, { exclusive: true });
    return store.installationId;
  } catch (error) {
    throw source.explain(error);
  } finally {
    source.close();
    await connections.pool.end();
  }
}
