import { messageOf } from "@belfry/model";
import { Command } from "commander";
import { version } from "../../../package.json";
import { examples } from "./commands/conventions.ts";
import { addDataCommands } from "./commands/data-commands.ts";
import { addFileCommands } from "./commands/file-commands.ts";
import { addJobCommands } from "./commands/job-commands.ts";
import { addServerCommands } from "./commands/server-commands.ts";
import { REFUSED } from "./exit-codes.ts";
import { inert } from "./terminal/inert.ts";

// Each command is loaded when it is called, so that none pays for another's libraries.
const program = new Command("belfry")
  .description("A self-hosted job scheduler with a live web dashboard")
  .version(version)
  .configureHelp({
    subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
  })
  .showHelpAfterError('Add "--help" to see what is allowed.')
  .addHelpText(...examples("belfry serve", "crontab -l | belfry import -", "belfry run backup --follow"))
  .addHelpText("after", "\nCommands find the server through its data folder, or through BELFRY_URL and BELFRY_TOKEN.")
  .addHelpText("after", `In place of Hornbill's API Scheduler: belfry -file=conf.json (see "belfry -help").`);

addServerCommands(program);
addJobCommands(program);
addFileCommands(program);
addDataCommands(program);
program.commandsGroup("Help:").helpCommand("help [command]", "show a command's options and examples");

export async function runProgram(): Promise<void> {
  // Unheard, a failed write would end the process in the middle of its work. An `Outlet` still reports its own.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  await program.parseAsync().catch(exitWithError);
}

export function exitWithError(error: unknown): never {
  console.error(`error: ${inert(messageOf(error))}`);
  // A server that failed half-way through its start may have left timers.
  process.exit(REFUSED);
}
