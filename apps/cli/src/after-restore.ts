import { afterRestore } from "@belfry/server/after-restore";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";

export async function holdRestored(flags: { data?: string }): Promise<string> {
  const address = await afterRestore(DataFolder.locate(flags.data, process.env), databaseUrlIn(process.env));
  return [
    `The installation at ${address} is paused, and the slots since the backup are recorded as missed.`,
    "Start the nodes, look the jobs over, and resume it in the dashboard.",
  ].join("\n");
}
