import { appendFileSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@belfry/model";
import { OWNER_ONLY } from "../data/private-files.ts";
import { type Journal, journalLine } from "./journal.ts";

export interface LogFile {
  path: string;
  write(text: string): void;
}

/** Copies the server's log, from its beginning, to a new file in the folder. A full disk costs the lines, not the jobs. */
export function keepLogFile(folder: string, journal: Journal, now: string): LogFile {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `belfry-${now.replaceAll(":", "-")}.log`);
  const descriptor = openSync(path, "a", OWNER_ONLY);
  let isFailing = false;

  function write(text: string): void {
    try {
      appendFileSync(descriptor, `${text}\n`);
      isFailing = false;
    } catch (error) {
      if (isFailing) return;
      isFailing = true;
      journal.error(
        `${path} cannot be written (${messageOf(error)}). The jobs go on, and the dashboard has their logs.`,
      );
    }
  }

  for (const entry of journal.recent()) write(journalLine(entry));
  journal.onEntry((entry) => write(journalLine(entry)));
  return { path, write };
}
