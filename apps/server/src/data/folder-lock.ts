import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, Refusal } from "@belfry/model";
import { lockFile } from "@belfry/store";
import { readClientFile } from "./client-file.ts";
import { DataFolder } from "./data-folder.ts";
import { DRAFT_MARK, OWNER_ONLY } from "./private-files.ts";

function lock(folder: DataFolder): () => void {
  const unlock = lockFile(folder.file("lock"));
  if (unlock) return unlock;
  const url = readClientFile(folder)?.url;
  throw new Refusal(
    "conflict",
    `Another Belfry is already running on the data folder ${folder.path}${url ? `, at ${url}` : ""}. ` +
      "Stop it first: a folder serves one at a time.",
  );
}

export function refuseIfServed(folder: DataFolder): void {
  if (existsSync(folder.file("lock"))) lock(folder)();
}

/** Creates the folder if need be, and keeps every other Belfry out of it until the answer is called. */
export function claimFolder(folder: DataFolder): () => void {
  try {
    mkdirSync(folder.path, { recursive: true, mode: 0o700 });
    accessSync(folder.path, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new Refusal(
      "unavailable",
      `Belfry cannot use ${folder.path} as its data folder (${messageOf(error)}). Give --data a folder that it may write to.`,
    );
  }
  const unlock = lock(folder);
  // A restore that was killed leaves a draft as large as the database.
  for (const entry of readdirSync(folder.path)) {
    if (DataFolder.isOwn(entry) && entry.includes(DRAFT_MARK)) rmSync(join(folder.path, entry), { recursive: true });
  }
  return unlock;
}

/** Closes the folder and Belfry's files to other users. Answers with a warning if the folder stays open. */
export function makePrivate({ path }: DataFolder): string | undefined {
  const isOpen = (entry: string) => (statSync(entry).mode & 0o077) !== 0;
  const entries = readdirSync(path, { withFileTypes: true });
  try {
    for (const entry of entries) {
      const file = join(path, entry.name);
      if (entry.isFile() && DataFolder.isOwn(entry.name) && isOpen(file)) chmodSync(file, OWNER_ONLY);
    }
    if (!isOpen(path)) return undefined;
    // Closing a folder such as /tmp or /srv would break whatever else lives there.
    if (!entries.every(({ name }) => DataFolder.isOwn(name))) {
      return `Other users can list ${path}, which is not Belfry's alone. Give Belfry a folder of its own, or "chmod 700" it.`;
    }
    chmodSync(path, 0o700);
    return undefined;
  } catch (error) {
    return `${path} could not be closed to other users (${messageOf(error)}). Make this user its owner.`;
  }
}
