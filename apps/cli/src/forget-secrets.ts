import { plural } from "@belfry/model";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";
import { forgetSecrets } from "@belfry/server/forget-secrets";

export async function forget(flags: { data?: string }): Promise<string> {
  const names = await forgetSecrets(DataFolder.locate(flags.data, process.env), databaseUrlIn(process.env));
  if (names.length === 0) return "There are no secrets to delete.";
  return [
    `Deleted ${plural(names.length, "secret")}:`,
    ...names.map((name) => `  ${name}`),
    "Start Belfry and set them again. Until then, a job that needs one fails.",
  ].join("\n");
}
