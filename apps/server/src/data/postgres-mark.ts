import { existsSync } from "node:fs";
import { Refusal } from "@belfry/model";
import type { DataFolder } from "./data-folder.ts";
import { readLine, writeLine } from "./private-files.ts";

/** Says that a folder's installation lives in PostgreSQL, even to a command that was not given the URL. */
export interface PostgresMark {
  /** Without the password. */
  address: string;
  installationId: string;
  /** A copy was about to commit, and may or may not have. */
  isArriving?: boolean;
}

export function readMark(folder: DataFolder): PostgresMark | undefined {
  const line = readLine(folder.file("postgres"));
  return line === undefined ? undefined : JSON.parse(line);
}

export function writeMark(folder: DataFolder, mark: PostgresMark): Promise<void> {
  return writeLine(folder.file("postgres"), JSON.stringify(mark));
}

/** Keeps a stale SQLite file, or a new and empty one, from standing in for the installation. */
export function refuseIfMarked(folder: DataFolder): void {
  const mark = readMark(folder);
  if (!mark) return;
  const [lives, leaving] = existsSync(folder.file("database"))
    ? ["has moved to", "docs/cluster.md says how to go back to SQLite"]
    : ["lives in", "For a new installation on SQLite, choose another folder with --data"];
  throw new Refusal(
    "conflict",
    `The installation of ${folder.path} ${lives} PostgreSQL at ${mark.address}. ` +
      `Set BELFRY_DATABASE_URL to that database. ${leaving}.`,
  );
}

/** For what works on a SQLite file only. */
export function refuseOnPostgres(folder: DataFolder, databaseUrl: string | undefined, remedy: string): void {
  const address = readMark(folder)?.address;
  if (address === undefined && databaseUrl === undefined) return;
  const sign = address === undefined ? "BELFRY_DATABASE_URL is set" : `at ${address}`;
  throw new Refusal("invalid", `This installation lives in PostgreSQL (${sign}), and not in a file. ${remedy}`);
}
