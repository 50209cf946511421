import { version } from "../../../package.json";
import { readGoFlags, USAGE } from "./drop-in-flags.ts";
import { installation } from "./installation.ts";

/** Runs as Hornbill's API Scheduler would with these arguments. */
export async function runDropIn(args: readonly string[]): Promise<void> {
  const { file = "conf.json", dryrun: dryRun, debug, version: showsVersion, help } = readGoFlags(args);
  if (help || showsVersion) return console.log(help ? USAGE : version);
  const { dropIn } = await import("@belfry/server/drop-in");
  await dropIn({ file, dryRun, debug }, installation);
}
