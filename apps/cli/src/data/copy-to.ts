import { existsSync } from "node:fs";
import { plural } from "@belfry/model";
import { DataFolder } from "@belfry/server/data-folder";
import { move } from "@belfry/server/move";
import type { Report } from "../terminal/report.ts";

const REPORT_EVERY_ROWS = 50_000;

export async function copyTo(url: string, flags: { data?: string; json?: boolean }): Promise<Report> {
  const folder = DataFolder.locate(flags.data, process.env);
  let reported = 0;
  const address = await move(folder, url, ({ table, copied, total, isVerified }) => {
    if (!isVerified && copied < reported + REPORT_EVERY_ROWS) return;
    reported = isVerified ? 0 : copied;
    const state = isVerified ? "verified" : `${Math.floor((100 * copied) / total)}% copied`;
    console[flags.json ? "error" : "log"](`${table}: ${plural(total, "row")}, ${state}`);
  });
  const keyFile = folder.file("key");
  const lines = [
    `Moved the installation to PostgreSQL at ${address}`,
    `The file in ${folder.path} is kept, but is no longer served.`,
    existsSync(keyFile) && !process.env.BELFRY_SECRET_KEY
      ? `The secret key must go along: on every node, set BELFRY_SECRET_KEY to the text of ${keyFile}`
      : "The secret key must go along: give every node the BELFRY_SECRET_KEY that this server had.",
    'Then set BELFRY_DATABASE_URL, and start each node with "belfry serve".',
  ];
  return { data: { address }, lines: () => lines };
}
