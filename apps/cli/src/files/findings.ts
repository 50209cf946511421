import { faultLocator } from "@belfry/importers";
import { type Fault, type Note, plural } from "@belfry/model";
import { REFUSED } from "../exit-codes.ts";
import type { Report } from "../terminal/report.ts";

/** Something that is said about a place in a file. */
export interface Finding extends Note {
  file: string;
  column?: number;
}

/** A fault in the syntax has no path, and begins with its place. */
const PLACED = /^Line (\d+), column (\d+): (.*)$/s;

/** In the order of the file. */
export function locateFaults(file: string, text: string, faults: (Fault & Partial<Pick<Note, "level">>)[]): Finding[] {
  if (faults.length === 0) return [];
  let locate: ReturnType<typeof faultLocator> | undefined;
  const located = faults.map(({ path, message, level = "error" }) => {
    const [, line, column, rest] = (!path && PLACED.exec(message)) || [];
    if (rest) return { file, line: Number(line), column: Number(column), level, message: rest };
    locate ??= faultLocator(text);
    return { file, ...locate({ path, message }), level, path: path || undefined, message };
  });
  return located.sort((a, b) => a.line - b.line || a.column - b.column);
}

export const placeNotes = (file: string, notes: Note[]): Finding[] => notes.map((note) => ({ file, ...note }));

/** As compilers write it, so that editors and CI link to the place. */
export function findingInWords({ file, line, column, level, job, path, message }: Finding): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return [place, level, job, path, message].filter(Boolean).join(": ");
}

export const faultsAmong = (findings: Note[]) => findings.filter(({ level }) => level === "error");

/** For a file that cannot be used. */
export function faultReport(findings: Finding[], closing = ""): Report {
  return {
    data: { valid: false, findings },
    lines: () => [],
    remarks: [
      ...findings.map(findingInWords),
      `Found ${plural(faultsAmong(findings).length, "fault")}. ${closing}`.trim(),
    ],
    exitCode: REFUSED,
  };
}
