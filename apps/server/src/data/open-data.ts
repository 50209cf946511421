import { randomBytes } from "node:crypto";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { followDatabaseClock } from "@belfry/engine";
import type { Clock } from "@belfry/model";
import { backUpSqlite, openSqliteStore, type Store } from "@belfry/store";
import type { Configuration } from "../process/configuration.ts";
import type { Journal } from "../process/journal.ts";
import { DataFolder } from "./data-folder.ts";
import { claimFolder, makePrivate } from "./folder-lock.ts";
import { finishMove } from "./move.ts";
import { openPostgresOf } from "./open-postgres.ts";
import { type PostgresMark, refuseIfMarked, writeMark } from "./postgres-mark.ts";
import { readLine, writeLine } from "./private-files.ts";
import { finishRestore } from "./restore.ts";
import { storedKey } from "./secret-key.ts";

export interface OpenData {
  store: Store;
  clock: Clock;
  /** Where the database is, if it is not in the folder. */
  postgres: string | undefined;
  secretKey: Uint8Array;
  node: string;
  /** For a node that was refused: removes the key and the mark that were made for it, which would mislead. */
  withdraw(): void;
  close(): Promise<void>;
}

/** The folder that a server writes to. */
interface Workplace {
  folder: DataFolder;
  release(): void;
}

function realFolder(folder: DataFolder, journal: Journal): Workplace {
  const release = claimFolder(folder);
  const warning = makePrivate(folder);
  if (warning) journal.warn(warning);
  if (finishRestore(folder)) journal.warn("A restore had been cut short, and is now finished.");
  return { folder, release };
}

async function throwAwayCopy(original: DataFolder): Promise<Workplace> {
  const folder = new DataFolder(mkdtempSync(join(tmpdir(), "belfry-dry-run-")));
  const release = () => rmSync(folder.path, { recursive: true, force: true });
  process.once("exit", release);
  const [database, copy] = [original.file("database"), folder.file("database")];
  // Without a journal the file is whole, and even reading it through SQLite would leave a journal beside it.
  if (existsSync(`${database}-wal`)) await backUpSqlite(database, copy);
  else if (existsSync(database)) copyFileSync(database, copy);
  return { folder, release };
}

/** Not the host's name, which changes with every new container. */
async function newNodeName(keepIn: DataFolder): Promise<string> {
  const name = `node-${randomBytes(3).toString("hex")}`;
  await writeLine(keepIn.file("nodeName"), name);
  return name;
}

export async function openData(configuration: Configuration, localClock: Clock, journal: Journal): Promise<OpenData> {
  const { folder, dryRun, databaseUrl } = configuration;
  if (dryRun) refuseIfMarked(folder);
  const workplace = dryRun ? await throwAwayCopy(folder) : realFolder(folder, journal);
  const claims = (["key", "postgres"] as const).map((role) => workplace.folder.file(role));
  const newClaims = claims.filter((file) => !existsSync(file));
  const withdraw = () => {
    for (const file of newClaims) rmSync(file, { force: true });
  };
  let store: Store | undefined;
  let databaseClock: (Clock & { stop(): void }) | undefined;
  const close = async () => {
    databaseClock?.stop();
    await store?.close();
    workplace.release();
  };
  try {
    let mark: PostgresMark | undefined;
    if (databaseUrl) {
      if (await finishMove(folder, databaseUrl))
        journal.warn("A move to PostgreSQL had been cut short, and is now finished.");
      ({ store, mark } = await openPostgresOf(folder, databaseUrl, localClock));
      await writeMark(folder, mark);
      databaseClock = await followDatabaseClock(store, localClock);
    } else {
      refuseIfMarked(folder);
      store = await openSqliteStore(workplace.folder.file("database"), { now: localClock.now() });
    }
    const secretKey = configuration.secretKey ?? (await storedKey(store, folder, workplace.folder));
    const node = configuration.node ?? (readLine(folder.file("nodeName")) || (await newNodeName(workplace.folder)));
    return { store, clock: databaseClock ?? localClock, postgres: mark?.address, secretKey, node, withdraw, close };
  } catch (error) {
    withdraw();
    await close();
    throw error;
  }
}
