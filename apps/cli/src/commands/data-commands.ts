import type { Command } from "commander";
import { DATA_OPTION, examples, JSON_OPTION, reporting } from "./conventions.ts";

export function addDataCommands(program: Command): void {
  program.commandsGroup("The database:");
  const command = (name: string) =>
    program
      .command(name)
      .option(...DATA_OPTION)
      .option(...JSON_OPTION);

  command("backup")
    .description("copy the database to a file; the server may be running")
    .argument("<file>", "the file to write")
    .addHelpText(...examples("belfry backup /backups/belfry.db"))
    .action(reporting(async (file, flags) => (await import("../data/backup.ts")).backup(file, flags)));

  command("restore")
    .description("replace the database with a backup; the server must be stopped")
    .argument("<file>", 'a file that "belfry backup" wrote')
    .addHelpText(...examples("belfry restore /backups/belfry.db"))
    .action(reporting(async (file, flags) => (await import("../data/restore.ts")).restoreBackup(file, flags)));

  command("after-restore")
    .description("pause a PostgreSQL that was restored from a backup, before any node starts on it")
    .addHelpText(...examples("BELFRY_DATABASE_URL=postgres://belfry@db/belfry belfry after-restore"))
    .action(reporting(async (flags) => (await import("../data/after-restore.ts")).holdRestored(flags)));

  command("copy-to")
    .description("move the installation from SQLite to an empty PostgreSQL; the server must be stopped")
    .argument("<url>", "postgres://USER@HOST:5432/DATABASE, with the password in it or in PGPASSWORD")
    .addHelpText(...examples("belfry copy-to postgres://belfry@db/belfry"))
    .action(reporting(async (url, flags) => (await import("../data/copy-to.ts")).copyTo(url, flags)));

  command("forget-secrets")
    .description("delete every secret, when their key is lost for good; the server must be stopped")
    .addHelpText(...examples("belfry forget-secrets --data /var/lib/belfry"))
    .action(reporting(async (flags) => (await import("../data/forget-secrets.ts")).forget(flags)));
}
