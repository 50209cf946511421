import { createHash } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { messageOf } from "@belfry/model";
import { DataFolder } from "../data/data-folder.ts";
import { readJobPath } from "../job-files/job-path.ts";
import type { Installation } from "../node.ts";
import { runServer } from "../server.ts";
import { readConfiguration } from "./configuration.ts";
import { keepLogFile, type LogFile } from "./log-file.ts";
import { echoRuns } from "./run-echo.ts";

export interface DropInFlags {
  file: string;
  dryRun?: boolean;
  debug?: boolean;
}

/** Those that would bring in another installation's jobs, or hold back this file's. */
const IGNORED = ["BELFRY_DATABASE_URL", "BELFRY_MODULES", "BELFRY_QUEUES", "BELFRY_NODE"];

/** Only the file's entries may run, so each file has an installation of its own. */
function folderFor(path: string): string {
  const name = basename(path).replace(/\W+/g, "-").slice(0, 40);
  const print = createHash("sha256").update(path).digest("hex").slice(0, 12);
  return join(DataFolder.locate(undefined, process.env).file("dropIns"), `${name}-${print}`);
}

/** Stands in for Hornbill's API Scheduler in this process, from start to exit. */
export async function dropIn({ file, ...flags }: DropInFlags, installation: Installation): Promise<never> {
  const path = resolve(file);
  // A mistyped name should not leave a data folder behind.
  await readJobPath(path);
  const data = folderFor(path);
  const environment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !IGNORED.includes(name)));
  const configuration = readConfiguration({ ...flags, data, jobs: [path] }, environment);

  return runServer(
    { ...configuration, isDropIn: true, orAnyPort: !environment.BELFRY_PORT },
    installation,
    (engine, journal) => {
      const { now } = engine.status();
      let log: LogFile;
      try {
        log = keepLogFile(resolve("log"), journal, now);
      } catch (error) {
        journal.warn(
          `The log cannot be kept in the working directory (${messageOf(error)}), so it is in the data folder.`,
        );
        log = keepLogFile(new DataFolder(data).file("logs"), journal, now);
      }
      return {
        stop: echoRuns(engine, journal),
        greet(greeting) {
          log.write(greeting);
          const commands = `Commands reach this Belfry through its folder, as in: belfry ls --data "${data}"`;
          return [`The log file is ${log.path}`, ...(configuration.dryRun ? [] : [commands]), "Press Ctrl-C to stop."];
        },
      };
    },
  );
}
