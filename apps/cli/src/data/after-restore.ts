import { afterRestore } from "@belfry/server/after-restore";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";
import type { Report } from "../terminal/report.ts";

export async function holdRestored(flags: { data?: string }): Promise<Report> {
  const address = await afterRestore(DataFolder.locate(flags.data, process.env), databaseUrlIn(process.env));
  const lines = [
    `The installation at ${address} is paused, and the slots since the backup are recorded as missed.`,
    "Start the nodes, look the jobs over, and resume it in the dashboard.",
  ];
  return { data: { address }, lines: () => lines };
}
