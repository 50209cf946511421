import type { Engine } from "@belfry/engine";
import { readDocument } from "@belfry/importers";
import { faultsUnder, plural } from "@belfry/model";
import { hostTimezone } from "@belfry/server/host-timezone";
import { importOffline } from "@belfry/server/import-offline";
import { inertLine } from "../terminal/inert.ts";
import type { Report } from "../terminal/report.ts";
import { findFaults } from "./find-faults.ts";
import { type Finding, faultReport, faultsAmong, findingInWords, locateFaults, placeNotes } from "./findings.ts";
import { type Input, readInput } from "./read-input.ts";
import { withTrialEngine } from "./trial-engine.ts";

export interface ValidateFlags {
  from?: string;
  partial?: boolean;
}

interface Verdict {
  jobs: number;
  findings: Finding[];
  advice?: string;
}

async function checkOwn({ shownAs, text }: Input, rehearse: Engine["rehearse"], partial: boolean): Promise<Verdict> {
  const { jobs, faults, outside, isComplete } = await findFaults(readDocument(text), rehearse);
  const level = partial ? "warning" : "error";
  const findings = locateFaults(shownAs, text, [...faults, ...outside.map((use) => ({ ...use, level }) as const)]);
  if (!isComplete) return { jobs, findings, advice: "More may show once these are mended." };
  const isOutside = outside.length > 0 && !partial;
  return { jobs, findings, advice: isOutside ? "If the server has what the file lacks, add --partial." : undefined };
}

/** As `serve --jobs` would read it. */
async function checkForeign({ shownAs, files, from }: Input, rehearse: Engine["rehearse"]): Promise<Verdict> {
  const { notes, ...bundle } = importOffline(files, { from, timezone: hostTimezone() });
  const names = bundle.jobs.map(({ name }) => name);
  const { faults } = await findFaults(bundle, rehearse);
  const refused = faults.map(({ path, message }) => {
    const [start = "", index] = /^jobs\[(\d+)\]\.?/.exec(path) ?? [];
    return { level: "error" as const, job: names[Number(index)], path: path.slice(start.length), message };
  });
  const findings = placeNotes(shownAs, [...notes.filter(({ level }) => level !== "info"), ...refused]);
  return { jobs: names.length, findings };
}

export async function validate(path: string, { from, partial = false }: ValidateFlags): Promise<Report> {
  return validateInput(await readInput(path, from), { partial });
}

export async function validateInput(input: Input, { partial }: { partial: boolean }): Promise<Report> {
  const check = input.from === "belfry" ? checkOwn : checkForeign;
  const { jobs, findings, advice } = await withTrialEngine((rehearse) =>
    check(input, rehearse, partial).catch(
      (error): Verdict => ({ jobs: 0, findings: locateFaults(input.shownAs, input.text, faultsUnder("", error)) }),
    ),
  );
  if (faultsAmong(findings).length > 0) return faultReport(findings, advice);
  return {
    data: { valid: true, findings },
    lines: () => [inertLine(`${input.shownAs}: ${plural(jobs, "job")}, no faults.`)],
    remarks: findings.map(findingInWords),
  };
}
