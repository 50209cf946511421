import { plural } from "@belfry/model";
import { DataFolder } from "@belfry/server/data-folder";
import { databaseUrlIn } from "@belfry/server/database-url";
import { forgetSecrets } from "@belfry/server/forget-secrets";
import type { Report } from "../terminal/report.ts";

export async function forget(flags: { data?: string }): Promise<Report> {
  const names = await forgetSecrets(DataFolder.locate(flags.data, process.env), databaseUrlIn(process.env));
  const data = { deleted: names };
  if (names.length === 0) return { data, lines: () => ["There are no secrets to delete."] };
  const lines = [
    `Deleted ${plural(names.length, "secret")}:`,
    ...names.map((name) => `  ${name}`),
    "Start Belfry and set them again. Until then, a job that needs one fails.",
  ];
  return { data, lines: () => lines };
}
