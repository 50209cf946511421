import { type ImportRequestInput, type ImportResult, invalidAt, type Note, plural, quote, within } from "@belfry/model";
import { checkTimezone } from "@belfry/schedule";
import { hostTimezone } from "@belfry/server/host-timezone";
import { importOffline, type OfflineImport } from "@belfry/server/import-offline";
import { ApiClient, type ClientFlags } from "../client/api-client.ts";
import type { Report } from "../terminal/report.ts";
import { annotatedBundle } from "./annotated-bundle.ts";
import { missingValues, storedInWords } from "./changes.ts";
import { faultsAmong, findingInWords, placeNotes } from "./findings.ts";
import { type Input, readInput } from "./read-input.ts";

export interface ImportFlags extends ClientFlags {
  from?: string;
  timezone?: string;
  apply?: boolean;
  paused?: boolean;
}

const inWords = ({ shownAs }: Input, notes: Note[]) => placeNotes(shownAs, notes).map(findingInWords);

function summary({ jobs, notes, import: { from, timezone } }: OfflineImport): string {
  const disabled = jobs.filter((job) => !job.enabled).length;
  const leftOut = faultsAmong(notes).length;
  const counts = [
    plural(jobs.length, "job"),
    disabled && `${disabled} of them disabled`,
    leftOut && `${leftOut} left out`,
  ];
  return `Read as ${from}, in the zone ${timezone}: ${counts.filter(Boolean).join(", ")}.`;
}

async function preview(input: Input, timezone: string, { json }: ImportFlags): Promise<Report> {
  // An importer checks the jobs that it makes. Those of Belfry's own format are the engine's to check.
  if (input.from === "belfry") {
    const verdict = await (await import("./validate.ts")).validateInput(input, { partial: true });
    if (verdict.exitCode) return verdict;
  }
  const imported = within(input.shownAs, () => importOffline(input.files, { from: input.from, timezone }));
  if (json) return { data: imported, lines: () => [] };
  const lines = await annotatedBundle(imported);
  const serious = imported.notes.filter(({ level }) => level !== "info");
  const secrets = imported.secrets?.length ? ", with the credentials that were found as secrets" : "";
  return {
    data: imported,
    lines: () => lines,
    remarks: [...inWords(input, serious), `${summary(imported)} Nothing was changed: --apply stores them${secrets}.`],
  };
}

async function store(input: Input, timezone: string, flags: ImportFlags): Promise<Report> {
  const { files, from, realPath } = input;
  const { paused } = flags;
  const request: ImportRequestInput = { files, filename: realPath, from, timezone, apply: true, paused };
  // What came through a pipe has no name under which a later import could replace it.
  if (realPath === undefined) request.files = files.map(({ text, ownerId }) => ({ text, ownerId }));
  const imported = await new ApiClient(flags).post<ImportResult>("/api/import", request);
  const { result, tag } = imported.import;
  const resume = `belfry resume ${tag ? `--tag ${/^[\w.:-]+$/.test(tag) ? tag : quote(tag)}` : "JOB"}`;
  const advice = paused
    ? `What was stored is paused. When the old scheduler has stopped, run: ${resume}`
    : from !== "belfry" &&
      imported.jobs.some((job) => job.enabled) &&
      "The new jobs are live. Stop the old scheduler, or they run twice.";
  return {
    data: imported,
    lines: () => storedInWords(result, "Imported"),
    remarks: [
      ...inWords(input, imported.notes),
      ...missingValues(result),
      summary(imported),
      result.created.length > 0 && advice,
    ],
  };
}

export async function importPath(path: string, flags: ImportFlags): Promise<Report> {
  if (flags.paused && !flags.apply) throw invalidAt("--paused", "Without --apply nothing is stored. Add it.");
  const { timezone = hostTimezone() } = flags;
  checkTimezone(timezone);
  const input = await readInput(path, flags.from);
  return (flags.apply ? store : preview)(input, timezone, flags);
}
