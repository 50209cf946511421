import { type Command, Option } from "commander";
import { OUTCOME_CODES } from "../exit-codes.ts";
import { DATA_OPTION, examples, gather, JSON_OPTION, reporting } from "./conventions.ts";

const OUTCOMES = Object.entries(OUTCOME_CODES).map(([status, code]) => `${code} ${status}`);

export function addJobCommands(program: Command): void {
  program.commandsGroup("Jobs and runs:");

  program
    .command("ls")
    .description("list jobs, failing ones first")
    .argument("[words...]", "words to find in the name, description or tags")
    .option("--tag <tag>", "only jobs with this tag")
    .option("--state <state>", "failing, disabled, paused, scheduled, ended or manual")
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry ls erp", "belfry ls --state failing --json"))
    .action(reporting(async (words, flags) => (await import("../client/ls.ts")).ls(words, flags)));

  program
    .command("run")
    .description("run a job now")
    .argument("<job>", "the job's name")
    .option("-f, --follow", "print the log as it comes, and exit with the outcome")
    .option("--param <name=value>", "set a parameter to text, or with := to JSON; may be repeated", gather)
    .option("--dry-run", "show what would be done, and do nothing")
    .option("--debug", "log the request and the response")
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry run backup --follow", "belfry run erp.sync --param since=monday --param pages:=3"))
    .addHelpText("after", `\nExit codes with --follow, or 1 if the outcome is not known:\n  ${OUTCOMES.join(", ")}`)
    .action(reporting(async (job, flags) => (await import("../client/run.ts")).run(job, flags)));

  program
    .command("runs")
    .description("list runs, newest first")
    .argument("[job]", "only this job's")
    .option("--job <job>", "the same")
    .option("--status <status>", "only those with this status, such as failed or running")
    .option("--node <name>", "only those on this node")
    .option("--from <time>", "only those that were due at or after this time")
    .option("--until <time>", "only those that were due at or before this time")
    .addOption(new Option("--limit <number>", "how many to show").default("20", "20"))
    .addOption(new Option("--all", "show all of them").conflicts("limit"))
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry runs backup", "belfry runs --status failed --from 2027-01-01 --all"))
    .action(reporting(async (job, flags) => (await import("../client/runs.ts")).runs(job, flags)));

  program
    .command("logs")
    .description("print a run's log")
    .argument("<run>", 'an id from "belfry runs"')
    .option("-f, --follow", "go on until the run has ended")
    .option(...DATA_OPTION)
    .option("--json", "print each line as a JSON object")
    .addHelpText(...examples('belfry logs "$(belfry run backup)" --follow'))
    .action(async (id, flags) => (await import("../client/logs.ts")).logs(id, flags));

  program
    .command("cancel")
    .description("end a run that is queued, running or waiting")
    .argument("<run>", 'an id from "belfry runs"')
    .option(...DATA_OPTION)
    .option(...JSON_OPTION)
    .addHelpText(...examples("belfry runs --status running", "belfry cancel RUN"))
    .action(reporting(async (id, flags) => (await import("../client/cancel.ts")).cancel(id, flags)));

  for (const [verb, description, all] of [
    [
      "pause",
      "skip the slots of a job, of a tag's jobs, or of everything",
      "the global pause, which also holds queued runs",
    ],
    ["resume", "end a pause", "end the global pause"],
  ] as const) {
    program
      .command(verb)
      .description(description)
      .argument("[job]", "the job's name")
      .option("--tag <tag>", "every job with this tag")
      .option("--all", all)
      .option(...DATA_OPTION)
      .option(...JSON_OPTION)
      .addHelpText(...examples(`belfry ${verb} backup`, `belfry ${verb} --tag erp`, `belfry ${verb} --all`))
      .action(reporting(async (job, flags) => (await import("../client/pause.ts")).setPaused(verb, job, flags)));
  }
}
