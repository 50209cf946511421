import { existsSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Refusal } from "@belfry/model";
import { backUpSqlite } from "@belfry/store";
import { DataFolder } from "./data-folder.ts";
import { refuseOnPostgres } from "./postgres-mark.ts";

/** Sees through links, and through a file system that ignores case. */
function isSameEntry(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

function checkDestination(folder: DataFolder, file: string): void {
  const parent = dirname(file);
  if (!existsSync(parent)) throw new Refusal("invalid", `The folder ${parent} does not exist. Create it first.`);
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Refusal("invalid", `${file} is a folder or a device. Give the name of a file, such as backup.db.`);
  }
  const hasOwnName = isSameEntry(parent, folder.path) && DataFolder.isOwn(basename(file).toLowerCase());
  if (hasOwnName || isSameEntry(file, folder.file("database"))) {
    throw new Refusal("invalid", `${file} would replace a file of the live installation. Choose another name.`);
  }
}

/** Copies the database as of one moment, whether or not a server is running. */
export async function backUp(folder: DataFolder, file: string, databaseUrl: string | undefined): Promise<void> {
  refuseOnPostgres(folder, databaseUrl, "Back it up with pg_dump.");
  const database = folder.existingDatabase();
  checkDestination(folder, file);
  await backUpSqlite(database, file);
}
