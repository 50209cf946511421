import { userInfo } from "node:os";
import { type Imported, type ImportFile, importFiles } from "@belfry/importers";
import { type Calendar, type ImportKind, type ImportResult, type Job, Refusal } from "@belfry/model";
import { compileCalendar, compileTimetable, type Exceptions, previewRuns } from "@belfry/schedule";

const RUNS_SHOWN = 5;

export interface Question {
  files: readonly ImportFile[];
  from?: ImportKind | undefined;
  timezone: string;
  now: number;
  /** Names that mean something else on the server. */
  taken?: Record<"job" | "secret" | "variable", ReadonlySet<string>>;
  /** The names of the server's channels. */
  channels?: readonly string[];
  /** There is no server, so whose account will run the jobs is not known. */
  isOffline?: boolean;
}

export type Upcoming = ImportResult["import"]["upcoming"];

function thisUser() {
  const isRoot = process.getuid?.() === 0;
  try {
    return { name: userInfo().username, isRoot };
  } catch {
    // A container may run under a number that has no name.
    return { name: `${process.getuid?.()}`, isRoot };
  }
}

export function readImport({ files, taken, channels = [], isOffline, ...options }: Question): Imported {
  const server = {
    user: { ...thisUser(), isGuess: isOffline },
    isTaken: (name: string) => taken?.job.has(name) ?? false,
    isValueTaken: (kind: "secret" | "variable", name: string) => taken?.[kind].has(name) ?? false,
    hasChannel: (name: string) => channels.includes(name),
  };
  const imported = importFiles(files, { ...options, ...server });
  for (const job of imported.bundle.jobs) job.timezone ??= options.timezone;
  return imported;
}

/** What the engine would refuse anyway, with a better message, is left out. */
function unlessRefused<T>(make: () => T): T[] {
  try {
    return [make()];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export interface Outlook {
  jobs: readonly Pick<Job, "name" | "schedules" | "timezone">[];
  calendars: readonly Calendar[];
  now: number;
}

/** Each job's schedule in words, and its next runs. */
export function upcomingRuns({ jobs, calendars, now }: Outlook): Upcoming {
  const exceptions = new Map<string, Exceptions>(
    calendars.flatMap((calendar) => unlessRefused(() => [calendar.name, compileCalendar(calendar)] as const)),
  );
  const previews = new Map<string, Upcoming[string][]>();
  const entries = jobs.flatMap(({ name, schedules, timezone = "UTC" }) => {
    const timing = JSON.stringify([schedules, timezone]);
    const preview =
      previews.get(timing) ??
      unlessRefused(() => {
        const timetable = compileTimetable(schedules, { timezone, anchor: now, calendars: exceptions });
        return { description: timetable.description, next: previewRuns(timetable, now, RUNS_SHOWN) };
      });
    previews.set(timing, preview);
    return preview.map((it) => [name, it] as const);
  });
  return Object.fromEntries(entries);
}
