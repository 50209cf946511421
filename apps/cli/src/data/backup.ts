import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { backUp } from "@belfry/server/backup";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";
import type { Report } from "../terminal/report.ts";

export async function backup(file: string, flags: { data?: string }): Promise<Report> {
  const folder = DataFolder.locate(flags.data, process.env);
  const destination = resolve(file);
  await backUp(folder, destination, databaseUrlIn(process.env));
  const keyFile = folder.file("key");
  const key = existsSync(keyFile) && !process.env.BELFRY_SECRET_KEY ? keyFile : "BELFRY_SECRET_KEY";
  const lines = [
    `Backed up to ${destination}`,
    `The secret key is not in the backup. Keep a copy of ${key} apart from it: the secrets cannot be read without it.`,
  ];
  return { data: { file: destination, key }, lines: () => lines };
}
