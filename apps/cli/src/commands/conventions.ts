import type { Command } from "commander";
import type { Report } from "../terminal/report.ts";

export const DATA_OPTION = [
  "--data <dir>",
  "the data folder (BELFRY_DATA; default: belfry in your data directory)",
] as const;
export const MODULES_OPTION = [
  "--modules <dir>",
  "the folder of code to run as jobs (BELFRY_MODULES; default: modules in the data folder)",
] as const;
export const JSON_OPTION = ["--json", "print JSON"] as const;

/** For an option that may be given several times. */
export const gather = (value: string, earlier: string[] = []) => [...earlier, value];

export const examples = (...lines: string[]) =>
  ["after", `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`] as const;

type Action = Parameters<Command["action"]>[0];

/** An action that prints what `work` reports, in words or as JSON. */
export function reporting(work: (...args: Parameters<Action>) => Promise<Report>): Action {
  return async function (...args) {
    const report = await work(...args);
    await (await import("../terminal/report.ts")).printReport(report, this.opts());
  };
}
