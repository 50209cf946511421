import { randomBytes } from "node:crypto";
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Clock } from "@belfry/model";
import { backUpSqlite, openSqliteStore, type Store } from "@belfry/store";
import type { Configuration } from "../process/configuration.ts";
import type { Journal } from "../process/journal.ts";
import { DataFolder } from "./data-folder.ts";
import { claimFolder, makePrivate } from "./folder-lock.ts";
import { readLine, writeLine } from "./private-files.ts";
import { finishRestore } from "./restore.ts";
import { storedKey } from "./secret-key.ts";

export interface OpenData {
  store: Store;
  secretKey: Uint8Array;
  node: string;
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

export async function openData(configuration: Configuration, clock: Clock, journal: Journal): Promise<OpenData> {
  const { folder, dryRun } = configuration;
  const workplace = dryRun ? await throwAwayCopy(folder) : realFolder(folder, journal);
  let store: Store | undefined;
  const close = async () => {
    await store?.close();
    workplace.release();
  };
  try {
    store = await openSqliteStore(workplace.folder.file("database"), { now: clock.now() });
    const secretKey = configuration.secretKey ?? (await storedKey(store, folder, workplace.folder));
    const node = configuration.node ?? (readLine(folder.file("nodeName")) || (await newNodeName(workplace.folder)));
    return { store, secretKey, node, close };
  } catch (error) {
    await close();
    throw error;
  }
}
