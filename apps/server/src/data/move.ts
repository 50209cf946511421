import { systemClock as clock } from "@belfry/engine";
import { Refusal } from "@belfry/model";
import { type CopyProgress, copyToPostgres, postgresAddress } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { claimFolder } from "./folder-lock.ts";
import { readMark, writeMark } from "./postgres-mark.ts";
import { finishRestore } from "./restore.ts";

type OnProgress = (progress: CopyProgress) => void;

/**
 * Two databases cannot commit together. The folder is marked just before PostgreSQL commits, so the two are never both
 * live; and a move that died after the mark is finished by repeating it.
 */
async function copyAndMark(folder: DataFolder, url: string, onProgress: OnProgress): Promise<void> {
  const address = await postgresAddress(url);
  const installationId = await copyToPostgres(folder.existingDatabase(), url, {
    now: clock.now(),
    mayHaveArrived: readMark(folder) !== undefined,
    onProgress,
    beforeCommit: (installationId) => writeMark(folder, { address, installationId, isArriving: true }),
  });
  await writeMark(folder, { address, installationId });
}

async function isArrivingAt(folder: DataFolder, url: string): Promise<boolean> {
  const mark = readMark(folder);
  return mark?.isArriving === true && mark.address === (await postgresAddress(url));
}

/** For a server, which has claimed the folder. Answers whether there was a move to finish. */
export async function finishMove(folder: DataFolder, url: string): Promise<boolean> {
  if (!(await isArrivingAt(folder, url))) return false;
  await copyAndMark(folder, url, () => {});
  return true;
}

/** Moves a stopped installation from SQLite to PostgreSQL. Answers with where that is. */
export async function move(folder: DataFolder, url: string, onProgress: OnProgress): Promise<string> {
  if (!readMark(folder)) folder.existingDatabase();
  const release = claimFolder(folder);
  try {
    const mark = readMark(folder);
    if (mark && !(await isArrivingAt(folder, url))) {
      throw new Refusal(
        "conflict",
        `The installation of ${folder.path} already lives in PostgreSQL at ${mark.address}. ` +
          "Serve it from there, or move it on with pg_dump.",
      );
    }
    finishRestore(folder);
    await copyAndMark(folder, url, onProgress);
    return await postgresAddress(url);
  } finally {
    release();
  }
}
