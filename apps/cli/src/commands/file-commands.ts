import type { Command } from "commander";
import { DATA_OPTION, examples, JSON_OPTION, MODULES_OPTION, reporting } from "./conventions.ts";

const FROM_OPTION = [
  "--from <kind>",
  "belfry, crontab, hornbill, kquiet, node-red or spludlow (default: recognised from the content)",
] as const;

export function addFileCommands(program: Command): void {
  program.commandsGroup("Writing jobs:");

  program
    .command("next")
    .description("say what a schedule means, and when it is next due")
    .argument("<schedule>", 'a schedule, in quotes: "0 3 * * *"')
    .option("--dialect <dialect>", "how to read a cron expression: unix, seconds, quartz or hornbill")
    .option("--timezone <zone>", "an IANA zone (default: this machine's)")
    .option("--after <time>", "show slots strictly after this time (default: now)")
    .option("--count <number>", "how many slots to show", "5")
    .option(...JSON_OPTION)
    .addHelpText(
      ...examples('belfry next "30 2 * * *" --timezone Europe/Berlin', 'belfry next "0 0 12 ? * 6L" --dialect quartz'),
    )
    .action(reporting(async (text, flags) => (await import("../next.ts")).next(text, flags)));

  program
    .command("import")
    .description("show another scheduler's file as Belfry's jobs, or store them")
    .argument("<path>", "a file, a cron.d folder, or - for standard input")
    .option(...FROM_OPTION)
    .option("--timezone <zone>", "the IANA zone that the old scheduler ran in (default: this machine's)")
    .option("--apply", "store the jobs, and the credentials that were found as secrets")
    .option("--paused", "with --apply: pause the jobs, so that none fires while the old scheduler still runs")
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("crontab -l | belfry import - > jobs.yaml", "belfry import /etc/cron.d --apply --paused"))
    .action(reporting(async (path, flags) => (await import("../files/import.ts")).importPath(path, flags)));

  program
    .command("validate")
    .description("check a file of jobs, without a server")
    .argument("<file>", "a file, a cron.d folder, or - for standard input")
    .option("--partial", "only warn of jobs, queues, calendars and channels that the file uses and does not hold")
    .option(...FROM_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry validate jobs.yaml"))
    .action(reporting(async (path, flags) => (await import("../files/validate.ts")).validate(path, flags)));

  program
    .command("apply")
    .description("store a file of jobs, all or nothing")
    .argument("<file>", "Belfry's YAML or JSON, or - for standard input")
    .option("--plan", "show the changes, and the upcoming runs that come and go; change nothing")
    .option("--prune", "delete the jobs that came from this file and are no longer in it")
    .option("--source <name>", "the name under which the file owns its jobs (default: its real path)")
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(
      ...examples("belfry apply jobs.yaml --plan --prune", "belfry apply jobs.yaml --prune --source ops/jobs.yaml"),
    )
    .action(reporting(async (path, flags) => (await import("../files/apply.ts")).apply(path, flags)));

  program
    .command("export")
    .description("print the jobs and what they use; secrets go only by name")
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

  program
    .command("module")
    .description('work with code that runs as jobs: "belfry module new NAME"')
    .command("new")
    .description("write a first module into the modules folder")
    .argument("<name>", "the module's name")
    .option(...MODULES_OPTION)
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry module new billing"))
    .action(reporting(async (name, flags) => (await import("../module-new.ts")).newModule(name, flags)));
}
