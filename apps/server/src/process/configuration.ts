import { delimiter, resolve } from "node:path";
import { invalidAt, Name, quote, read, Source, within } from "@belfry/model";
import { DataFolder } from "../data/data-folder.ts";
import { decodeKey } from "../data/secret-key.ts";
import { type OidcSettings, readOidcSettings } from "../sign-in/oidc-settings.ts";
import { databaseUrlIn } from "./database-url.ts";
import { LogFormat } from "./journal.ts";

export interface ServeFlags {
  port?: string;
  host?: string;
  data?: string;
  jobs?: string[];
  modules?: string;
  node?: string;
  queues?: string;
  dryRun?: boolean;
  debug?: boolean;
  logFormat?: string;
}

export interface Configuration {
  port: number;
  /** If the port is taken, any free one will do. */
  orAnyPort?: boolean;
  host: string;
  folder: DataFolder;
  /** The absolute paths of the files and cron.d folders to watch. */
  jobs: string[];
  /** The server stands in for Hornbill's API Scheduler. */
  isDropIn?: boolean;
  /** Default: `modules` in the data folder. */
  modules: string | undefined;
  databaseUrl: string | undefined;
  node: string | undefined;
  queues: string[] | undefined;
  dryRun: boolean;
  debug: boolean;
  /** Default: text on a terminal, else JSON. */
  logFormat: LogFormat | undefined;
  adminToken: string | undefined;
  oidc: OidcSettings | undefined;
  secretKey: Uint8Array | undefined;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw invalidAt("", `${quote(text)} is not a port. Give a number from 1 to 65535, or 0 for any free port.`);
}

function readHost(text: string): string {
  // Node would take an empty host for every address.
  if (text.trim() === "") throw invalidAt("", "This must not be empty. Give an address, such as 127.0.0.1.");
  return text;
}

function readNodeName(text: string): string {
  if (["any", "primary", "all"].includes(text)) {
    throw invalidAt("", `${quote(text)} has a meaning of its own in a job's "node". Choose another name.`);
  }
  return read(Name, text);
}

function readQueues(text: string): string[] {
  return [...new Set(text.split(",").map((name) => read(Name, name.trim())))];
}

function readJobPaths(paths: readonly string[]): string[] {
  if (paths.includes("")) throw invalidAt("", "This must not be empty. Give a file, or a cron.d folder.");
  return [...new Set(paths.map((path) => read(Source.shape.name, resolve(path))))];
}

function readSwitch(text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw invalidAt("", `${quote(text)} is neither on nor off. Use true or false.`);
}

const readLogFormat = (text: unknown) => read(LogFormat, text);

function readToken(text: string): string {
  if (/^[!-~]+$/.test(text)) return text;
  throw invalidAt(
    "",
    "A token travels in a header, so it must be ASCII without spaces or line breaks. Choose another.",
  );
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readConfiguration(flags: ServeFlags, environment: NodeJS.ProcessEnv): Configuration {
  function variable<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = environment[name];
    return text ? within(name, () => parse(text)) : undefined;
  }

  function setting<T>(
    name: "port" | "host" | "modules" | "node" | "queues",
    parse: (text: string) => T,
  ): T | undefined {
    const text = flags[name];
    return text === undefined
      ? variable(`BELFRY_${name.toUpperCase()}`, parse)
      : within(`--${name}`, () => parse(text));
  }

  const databaseUrl = databaseUrlIn(environment);
  const dryRun = flags.dryRun ?? variable("BELFRY_DRY_RUN", readSwitch) ?? false;
  if (dryRun && databaseUrl) {
    throw invalidAt(
      flags.dryRun ? "--dry-run" : "BELFRY_DRY_RUN",
      "It needs a throw-away copy of the data, which Belfry cannot make of PostgreSQL. Give single runs or jobs a dry run instead.",
    );
  }

  return {
    port: setting("port", readPort) ?? 4700,
    host: setting("host", readHost) ?? "127.0.0.1",
    folder: DataFolder.locate(flags.data, environment),
    jobs: flags.jobs
      ? within("--jobs", () => readJobPaths(flags.jobs ?? []))
      : (variable("BELFRY_JOBS", (text) => readJobPaths(text.split(delimiter).filter(Boolean))) ?? []),
    modules: setting("modules", (path) => resolve(path)),
    databaseUrl,
    node: setting("node", readNodeName),
    queues: setting("queues", readQueues),
    dryRun,
    debug: flags.debug ?? variable("BELFRY_DEBUG", readSwitch) ?? false,
    logFormat:
      flags.logFormat === undefined
        ? variable("BELFRY_LOG_FORMAT", readLogFormat)
        : within("--log-format", () => readLogFormat(flags.logFormat)),
    adminToken: variable("BELFRY_ADMIN_TOKEN", readToken),
    oidc: readOidcSettings(variable, variable("BELFRY_OIDC_ALLOW_HTTP", readSwitch) ?? false),
    secretKey: variable("BELFRY_SECRET_KEY", decodeKey),
  };
}
