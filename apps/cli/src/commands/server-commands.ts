import type { Command } from "commander";
import { installation } from "../installation.ts";
import { DATA_OPTION, examples, gather, JSON_OPTION, MODULES_OPTION, reporting } from "./conventions.ts";

export function addServerCommands(program: Command): void {
  program.commandsGroup("The server:");

  program
    .command("serve")
    .description("run the scheduler, its API and its dashboard")
    .option("--port <port>", "the port to listen on, 0 for any free one (BELFRY_PORT; default: 4700)")
    .option("--host <address>", "the address to listen on (BELFRY_HOST; default: 127.0.0.1)")
    .option(...DATA_OPTION)
    .option("--jobs <file>", "a file of jobs to load, and reload on change; may be repeated (BELFRY_JOBS)", gather)
    .option(...MODULES_OPTION)
    .option("--node <name>", "this node's name (BELFRY_NODE; default: the one stored in the data folder)")
    .option("--queues <names>", "the queues that this node serves, with commas between (BELFRY_QUEUES; default: all)")
    .option("--dry-run", "log what would be done, on a throw-away copy of the data (BELFRY_DRY_RUN)")
    .option("--debug", "log every run's request and response (BELFRY_DEBUG)")
    .option("--log-format <format>", "text or json (BELFRY_LOG_FORMAT; default: text on a terminal, else json)")
    .addHelpText(...examples("belfry serve", "belfry serve --jobs jobs.yaml --jobs /etc/cron.d --dry-run"))
    .action(async (flags) => (await import("@belfry/server")).serve(flags, installation));

  program
    .command("login-link")
    .description("print a one-time sign-in link for the running server")
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry login-link --data /var/lib/belfry"))
    .action(reporting(async (flags) => (await import("../client/login-link.ts")).loginLink(flags)));
}
