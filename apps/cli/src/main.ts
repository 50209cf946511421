import { existsSync } from "node:fs";
import { exitWithError, runProgram } from "./program.ts";

const HORNBILL_FLAG = /^(--?(file|dryrun|debug)|-version|-help)(=|$)|^--version=/;

const args = process.argv.slice(2);
const [first] = args;
if (first === undefined ? existsSync("conf.json") : HORNBILL_FLAG.test(first)) {
  await (await import("./drop-in.ts")).runDropIn(args).catch(exitWithError);
} else {
  await runProgram();
}
