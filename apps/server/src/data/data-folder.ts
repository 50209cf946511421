import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { invalidAt, Refusal } from "@belfry/model";
import envPaths from "env-paths";

const FILES = {
  database: "belfry.db",
  lock: "belfry.lock",
  key: "secret.key",
  nodeName: "node-name",
  client: "client.json",
  postgres: "postgres.json",
  modules: "modules",
  moduleVersions: "module-versions",
  /** Holds the data folders of the files that run in place of Hornbill's tool. */
  dropIns: "hornbill",
  /** Their log files, where the working directory cannot take them. */
  logs: "belfry-logs",
  /** A checked backup that is about to take the database's place. */
  restored: "belfry.db.restored",
};

/** Where an installation keeps its files. Making one touches nothing. */
export class DataFolder {
  constructor(readonly path: string) {}

  static locate(flag: string | undefined, environment: NodeJS.ProcessEnv): DataFolder {
    if (flag === "") throw invalidAt("--data", "This must not be empty. Give a folder.");
    return new DataFolder(resolve(flag ?? (environment.BELFRY_DATA || envPaths("belfry", { suffix: "" }).data)));
  }

  file(role: keyof typeof FILES): string {
    return join(this.path, FILES[role]);
  }

  existingDatabase(): string {
    if (existsSync(this.file("database"))) return this.file("database");
    throw new Refusal("notFound", `There is no database in ${this.path}. Name the server's data folder with --data.`);
  }

  /** Whether Belfry would make an entry of this name, journals, copies and drafts included. */
  static isOwn(entry: string): boolean {
    return Object.values(FILES).some((name) => entry.startsWith(name));
  }
}
