import { invalidAt, quote, Refusal } from "@belfry/model";

export const USAGE = `Usage: belfry [-file=conf.json] [-dryrun=true] [-debug=true] [-version]

Runs the entries of a Hornbill API Scheduler file, with the dashboard beside them.
  -file      the configuration file (default: conf.json in the working directory)
  -dryrun    log each call's service, method and payload, and send nothing
  -debug     log each call's request and response
  -version   print the version

"belfry --help" lists everything else.`;

const SWITCHES = ["dryrun", "debug", "version", "help"] as const;

export type GoFlags = { file?: string } & Partial<Record<(typeof SWITCHES)[number], boolean>>;

function readSwitch(flag: string, value = "true"): boolean {
  if (/^(1|t|true)$/i.test(value)) return true;
  if (/^(0|f|false)$/i.test(value)) return false;
  throw invalidAt(flag, `${quote(value)} is neither true nor false. Write ${flag}=true or ${flag}=false.`);
}

/**
 * Reads flags as Go does: one dash or two, and a switch takes a value only after "=". Go would ignore a stray word and
 * all that follows it, a -dryrun included, so that is refused.
 */
export function readGoFlags(args: readonly string[]): GoFlags {
  const flags: GoFlags = {};
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, value] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(arg) ?? [];
    const known = SWITCHES.find((it) => it === (name === "h" ? "help" : name));
    if (known) flags[known] = readSwitch(`-${known}`, value);
    else if (name === "file") {
      flags.file = value ?? rest.shift();
      if (!flags.file) throw invalidAt("-file", "It needs the name of a file, as in -file=conf.json.");
    } else if (name) throw new Refusal("invalid", `${quote(arg)} is not one of -file, -dryrun, -debug and -version.`);
    else throw new Refusal("invalid", `${quote(arg)} is not a flag. Put a value after "=", as in -dryrun=false.`);
  }
  return flags;
}
