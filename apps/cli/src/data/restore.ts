import { resolve } from "node:path";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";
import { restore } from "@belfry/server/restore";
import type { Report } from "../terminal/report.ts";

export async function restoreBackup(file: string, flags: { data?: string }): Promise<Report> {
  const folder = DataFolder.locate(flags.data, process.env);
  const { replaced, hasSecrets } = await restore(folder, resolve(file), databaseUrlIn(process.env));
  const lines = [
    `Restored ${file} into ${folder.path}`,
    replaced && `The database that it replaced is kept as ${replaced}`,
    hasSecrets && `Its secrets need the key that they were saved with, in ${folder.file("key")} or BELFRY_SECRET_KEY.`,
    "Belfry is paused, and the slots since the backup are recorded as missed.",
    'Start it with "belfry serve", look the jobs over, and resume it in the dashboard.',
  ].flatMap((line) => line || []);
  return { data: { folder: folder.path, replaced: replaced ?? null, hasSecrets }, lines: () => lines };
}
