import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { version } from "../../../package.json";

// The bundle lies in dist/bin, and the dashboard in dist/web.
const installation = {
  binFolder: fileURLToPath(new URL(".", import.meta.url)).slice(0, -1),
  webRoot: fileURLToPath(new URL("../web", import.meta.url)),
};

const DATA_OPTION = ["--data <dir>", "the data folder (BELFRY_DATA; default: belfry in your data directory)"] as const;

// Each command is loaded when it is called, so that none pays for the server's libraries.
export const program = new Command("belfry")
  .description("A self-hosted job scheduler with a live web dashboard")
  .version(version)
  .showHelpAfterError('Add "--help" to see what is allowed.');

program
  .command("serve")
  .description("run the scheduler, its API and its dashboard")
  .option("--port <port>", "the port to listen on, 0 for any free one (BELFRY_PORT; default: 4700)")
  .option("--host <address>", "the address to listen on (BELFRY_HOST; default: 127.0.0.1)")
  .option(...DATA_OPTION)
  .option(
    "--jobs <file>",
    "a file of jobs to load, and reload on change; may be repeated (BELFRY_JOBS)",
    (file: string, earlier: string[] = []) => [...earlier, file],
  )
  .option("--modules <dir>", "the folder of code to run as jobs (BELFRY_MODULES; default: modules in the data folder)")
  .option("--node <name>", "this node's name (BELFRY_NODE; default: the one stored in the data folder)")
  .option("--queues <names>", "the queues that this node serves, with commas between (BELFRY_QUEUES; default: all)")
  .option("--dry-run", "log what would be done, on a throw-away copy of the data (BELFRY_DRY_RUN)")
  .option("--debug", "log every run's request and response (BELFRY_DEBUG)")
  .action(async (flags) => (await import("@belfry/server")).serve(flags, installation));

program
  .command("next")
  .description("say what a schedule means, and when it is next due")
  .argument("<schedule>", 'a schedule, in quotes: "0 3 * * *"')
  .option("--dialect <dialect>", "how to read a cron expression: unix, seconds, quartz or hornbill")
  .option("--timezone <zone>", "an IANA zone (default: this machine's)")
  .option("--after <time>", "show slots strictly after this time (default: now)")
  .option("--count <number>", "how many slots to show (default: 5)")
  .option("--json", "print JSON")
  .action(async (text, flags) => console.log((await import("./next.ts")).next(text, flags)));

program
  .command("login-link")
  .description("print a one-time sign-in link for the running server")
  .option(...DATA_OPTION)
  .action(async (flags) => console.log(await (await import("./login-link.ts")).loginLink(flags)));

program
  .command("backup")
  .description("copy the database to a file; the server may be running")
  .argument("<file>", "the file to write")
  .option(...DATA_OPTION)
  .action(async (file, flags) => console.log(await (await import("./backup.ts")).backup(file, flags)));

program
  .command("restore")
  .description("replace the database with a backup; the server must be stopped")
  .argument("<file>", 'a file that "belfry backup" wrote')
  .option(...DATA_OPTION)
  .action(async (file, flags) => console.log(await (await import("./restore.ts")).restoreBackup(file, flags)));

program
  .command("after-restore")
  .description("pause a PostgreSQL that was restored from a backup, before any node starts on it")
  .option(...DATA_OPTION)
  .action(async (flags) => console.log(await (await import("./after-restore.ts")).holdRestored(flags)));

program
  .command("copy-to")
  .description("move the installation from SQLite to an empty PostgreSQL; the server must be stopped")
  .argument("<url>", "postgres://USER@HOST:5432/DATABASE, with the password in it or in PGPASSWORD")
  .option(...DATA_OPTION)
  .action(async (url, flags) => console.log(await (await import("./copy-to.ts")).copyTo(url, flags)));

program
  .command("forget-secrets")
  .description("delete every secret, when their key is lost for good; the server must be stopped")
  .option(...DATA_OPTION)
  .action(async (flags) => console.log(await (await import("./forget-secrets.ts")).forget(flags)));
