import type { Command } from "commander";
import { DATA_OPTION, examples, JSON_OPTION, reporting } from "./conventions.ts";

export function addFileCommands(program: Command): void {
  program.commandsGroup("Writing jobs:");

  program
    .command("next")
    .description("say what a schedule means, and when it is next due")
    .argument("<schedule>", 'a schedule, in quotes: "0 3 * * *"')
    .option("--dialect <dialect>", "how to read a cron expression: unix, seconds, quartz or hornbill")
    .option("--timezone <zone>", "an IANA zone (default: this machine's)")
    .option("--after <time>", "show slots strictly after this time (default: now)")
    .option("--count <number>", "how many slots to show (default: 5)")
    .option(...JSON_OPTION)
    .addHelpText(
      ...examples('belfry next "30 2 * * *" --timezone Europe/Berlin', 'belfry next "0 0 12 ? * 6L" --dialect quartz'),
    )
    .action(reporting(async (text, flags) => (await import("../next.ts")).next(text, flags)));

  program
    .command("export")
    .description("print the jobs, queues, calendars, variables and settings; secrets go only by name")
    .option("--flow <job>", "only this job's flow, with what it uses")
    .option("--no-values", "name the variables, but leave out their values")
    .option(...DATA_OPTION)
    .option("--json", "print JSON instead of YAML")
    .addHelpText(...examples("belfry export > jobs.yaml", "belfry export --flow erp.sync --no-values"))
    .action(async (flags) => (await import("../files/export.ts")).exportBundle(flags));

  program
    .command("schema")
    .description("print the JSON Schema of a jobs file, for editors")
    .option("--json", "changes nothing, since a schema is JSON")
    .addHelpText(...examples("belfry schema > belfry.schema.json"))
    .action(reporting(async () => (await import("../files/schema.ts")).schema()));
}
