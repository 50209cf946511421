import { randomUUID } from "node:crypto";
import BetterSqlite3 from "better-sqlite3";
import { MIGRATIONS } from "../migrations/index.ts";
import { type OpenOptions, type Store, storeOver, type Tables, tablesOn } from "../store.ts";
import { explainFailure } from "./failures.ts";
import { migrate } from "./migrate.ts";
import { createPrivately } from "./private-file.ts";
import { ReadingThread } from "./reading-thread.ts";
import { sqliteSession } from "./session.ts";

function connect(file: string): BetterSqlite3.Database {
  // A wait for a lock blocks the thread that starts runs, so it is short.
  const sqlite = new BetterSqlite3(file, { timeout: 1000 });
  sqlite.pragma("synchronous = full");
  return sqlite;
}

/** The queries are planned without any. Those that a database tool took of a young database make them walk its history. */
function forgetStatistics(writer: BetterSqlite3.Database): void {
  const tables = writer.prepare("select name from sqlite_schema where name like 'sqlite_stat_'").pluck().all();
  if (tables.length === 0) return;
  for (const table of tables) writer.exec(`delete from ${table}`);
  writer.exec("analyze sqlite_schema");
}

function transactionsOn(writer: BetterSqlite3.Database): Store["transact"] {
  const tables = tablesOn(sqliteSession(writer));
  const begin = writer.prepare("begin immediate");
  const commit = writer.prepare("commit");
  let previous: Promise<unknown> = Promise.resolve();

  async function transact<T>(work: (tables: Tables) => Promise<T>, durable: boolean): Promise<T> {
    try {
      if (!durable) writer.pragma("synchronous = normal");
      begin.run();
      const result = await work(tables);
      commit.run();
      return result;
    } catch (error) {
      if (writer.inTransaction) writer.exec("rollback");
      throw explainFailure(error, writer.name);
    } finally {
      if (!durable) writer.pragma("synchronous = full");
    }
  }

  return (work, options) => {
    const result = previous.then(() => transact(work, options?.durable ?? true));
    previous = result.catch(() => {});
    return result;
  };
}

/** Transactions take turns on one connection. Reads have another, so they see only what is committed. */
export async function openSqliteStore(file: string, { now, migrations = MIGRATIONS }: OpenOptions): Promise<Store> {
  let writer: BetterSqlite3.Database | undefined;
  try {
    createPrivately(file);
    writer = connect(file);
    migrate(writer, migrations, now);
    writer.pragma("journal_mode = wal");
    forgetStatistics(writer);
    // 40 MB, so that a checkpoint seldom falls into a burst of starts.
    writer.pragma("wal_autocheckpoint = 10000");
    // Else each statement of a batch may spill its undo pages to a temporary file.
    writer.pragma("temp_store = memory");
    writer.pragma("journal_size_limit = 67108864");
  } catch (error) {
    writer?.close();
    throw explainFailure(error, file);
  }
  const reader = connect(file);
  reader.pragma("query_only = true");
  reader.pragma("cache_size = -4096");

  const transact = transactionsOn(writer);
  const thread = new ReadingThread(file);

  return {
    ...(await storeOver(sqliteSession(reader))),
    aside: tablesOn(sqliteSession(reader, thread.execute)),
    holder: randomUUID(),
    sharing: undefined,
    transact,
    async checkpoint() {
      // Beside a writer, this is safe only from SQLite 3.51.3 on.
      await thread.execute("pragma wal_checkpoint(passive)", []);
    },
    async close() {
      if (!writer.open) return;
      await transact(async () => {}).catch(() => {});
      await thread.close();
      reader.close();
      writer.close();
    },
  };
}
