import { existsSync } from "node:fs";
import { exitWithError, runProgram } from "./program.ts";

const HORNBILL_FLAG = /^(--?(file|dryrun|debug)|-version|-help)(=|$)|^--version=/;

const args = process.argv.slice(2);
const [first] = args;
// An older Node would fail later, in words that name no cause. Temporal came with 26, and a build can leave it out.
if (!("Temporal" in globalThis)) {
  exitWithError(new Error(`Belfry needs Node 26 or newer, with Temporal. This Node ${process.version} has none.`));
} else if (first === undefined ? existsSync("conf.json") : HORNBILL_FLAG.test(first)) {
  await (await import("./drop-in.ts")).runDropIn(args).catch(exitWithError);
} else {
  await runProgram();
}
