import { closeSync, fsyncSync, mkdtempSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const OWNER_ONLY = 0o600;
export const DRAFT_MARK = ".draft-";

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a finished file in its place, so that even a power cut leaves the old one or the new one. */
export function moveIntoPlace(draft: string, file: string): void {
  flush(draft, "r+");
  renameSync(draft, file);
  if (process.platform !== "win32") flush(dirname(file), "r");
}

/** Has `write` make a file out of sight, and gives it its name only when it is whole. */
export async function writeWhole(file: string, write: (draft: string) => Promise<void>): Promise<void> {
  const drafts = mkdtempSync(file + DRAFT_MARK);
  try {
    const draft = join(drafts, "draft");
    await write(draft);
    moveIntoPlace(draft, file);
  } finally {
    rmSync(drafts, { recursive: true, force: true });
  }
}

export function writeLine(file: string, line: string): Promise<void> {
  return writeWhole(file, async (draft) => writeFileSync(draft, `${line}\n`, { mode: OWNER_ONLY }));
}

/** The file's text without the space around it, or undefined if there is no such file. */
export function readLine(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
