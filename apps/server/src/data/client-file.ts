import { rmSync } from "node:fs";
import type { DataFolder } from "./data-folder.ts";
import { readLine, writeLine } from "./private-files.ts";

/** How the `belfry` command reaches the server. The token dies with the process that made it. */
export interface ServerAccess {
  url: string;
  token: string;
}

/** Answers with a function that removes the file. */
export async function writeClientFile(folder: DataFolder, access: ServerAccess): Promise<() => void> {
  await writeLine(folder.file("client"), JSON.stringify(access));
  return () => rmSync(folder.file("client"), { force: true });
}

export function readClientFile(folder: DataFolder): ServerAccess | undefined {
  const line = readLine(folder.file("client"));
  return line === undefined ? undefined : JSON.parse(line);
}
