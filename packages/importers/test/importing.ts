import { type Job, toInstant } from "@belfry/model";
import { compileTimetable } from "@belfry/schedule";
import { type Imported, type ImportOptions, importFiles } from "../src/index.ts";

/** Midnight in Berlin, at the start of Friday, 1 January 2027. */
export const NOW = Date.parse("2026-12-31T23:00:00Z");
export const OPTIONS: ImportOptions = { timezone: "Europe/Berlin", now: NOW, user: { name: "belfry", isRoot: false } };

export function importText(text: string, options: Partial<ImportOptions> & { filename?: string } = {}): Imported {
  return importFiles([{ text, filename: options.filename }], { ...OPTIONS, ...options });
}

/** The job's next runs after `NOW`, in UTC, whether or not it is enabled. A fixed delay's runs take no time. */
export function nextRuns(job: Job, count = 3): string[] {
  const timetable = compileTimetable(job.schedules, {
    timezone: job.timezone ?? "",
    anchor: NOW,
    calendars: new Map(),
  });
  const runs: string[] = [];
  for (let after: number | null = NOW; runs.length < count;) {
    after = timetable.nextRun(after) ?? timetable.afterFinish(after);
    if (after === null) break;
    runs.push(toInstant(after));
  }
  return runs;
}

/** Each note as `level line-or-path: message`. */
export function notesOf({ notes }: Imported): string[] {
  return notes.map(({ level, line, path, message }) => `${level} ${line ?? path ?? "file"}: ${message}`);
}

export function secretsOf({ secrets }: Imported): Record<string, string> {
  return Object.fromEntries([...secrets].map(([name, secret]) => [name, secret.reveal()]));
}
