import type { ImportResult } from "@belfry/model";
import { type Question, readImport, upcomingRuns } from "./reading.ts";

export type OfflineImport = Omit<ImportResult, "import"> & { import: Omit<ImportResult["import"], "result"> };

/** What `POST /api/import` would answer, as far as that can be told without a server. */
export function importOffline(files: Question["files"], options: Pick<Question, "from" | "timezone">): OfflineImport {
  const now = Date.now();
  const { from, bundle, notes, tag } = readImport({ ...options, files, now, isOffline: true });
  const upcoming = upcomingRuns({ jobs: bundle.jobs, calendars: bundle.calendars ?? [], now });
  return { ...bundle, notes, import: { from, timezone: options.timezone, tag, upcoming } };
}
