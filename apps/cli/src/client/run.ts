import {
  invalidAt,
  isFailure,
  type Json,
  type JsonObject,
  parseExactJson,
  plural,
  quote,
  type Run,
  type StartedRuns,
} from "@belfry/model";
import { LEFT_BY_USER, OUTCOME_CODES } from "../exit-codes.ts";
import { inertLine } from "../terminal/inert.ts";
import { stderr, stdout } from "../terminal/outlet.ts";
import type { Report } from "../terminal/report.ts";
import { ApiClient, type ClientFlags, segment } from "./api-client.ts";
import { follow } from "./follow.ts";
import { LogPrinter } from "./log-printer.ts";
import { colourOfStatus, standingOf } from "./run-words.ts";

export interface RunFlags extends ClientFlags {
  param?: string[];
  follow?: boolean;
  dryRun?: boolean;
  debug?: boolean;
}

function readParams(assignments: string[]): JsonObject {
  const params = new Map<string, Json>();
  for (const assignment of assignments) {
    const [, name, sign, value = ""] = /^([^=]*[^=:])(:?=)(.*)$/s.exec(assignment) ?? [];
    if (!name) throw invalidAt("--param", `${quote(assignment)} sets nothing. Write NAME=TEXT or NAME:=JSON.`);
    if (params.has(name)) throw invalidAt("--param", `${quote(name)} is given twice. Remove one.`);
    try {
      params.set(name, sign === "=" ? value : parseExactJson(value));
    } catch {
      throw invalidAt("--param", `${quote(value)} is not JSON. For text, write = in place of :=.`);
    }
  }
  return Object.fromEntries(params);
}

/** One after another, so that the logs of a matrix do not mix. */
async function followAll(api: ApiClient, ids: string[], { json }: RunFlags): Promise<Run[]> {
  const ended: Run[] = [];
  process.once("SIGINT", () => {
    const id = ids[ended.length];
    console.error(`\nThe run goes on. "belfry logs ${id} --follow" returns to it, and "belfry cancel ${id}" ends it.`);
    process.exit(LEFT_BY_USER);
  });
  for (const [index, id] of ids.entries()) {
    const heading = `Following run ${id}${ids.length > 1 ? `, ${index + 1} of ${ids.length}` : ""}.`;
    await stderr.print([stderr.paint("dim", inertLine(heading))]);
    const run = await follow(api, id, new LogPrinter(json ? stderr : stdout, "text"), { needsEnd: true });
    await stderr.print([stderr.paint(colourOfStatus(run.status), inertLine(standingOf(run)))]);
    ended.push(run);
  }
  return ended;
}

export async function run(job: string, flags: RunFlags): Promise<Report> {
  const { param, dryRun, debug } = flags;
  const api = new ApiClient(flags);
  const request = { params: param && readParams(param), dryRun, debug };
  const started = await api.post<StartedRuns>(`/api/jobs/${segment(job)}/run`, request);
  const ids = started.runs;
  // All that a dry run does is write its log.
  if (!flags.follow && !dryRun) {
    const sentence = `Started ${plural(ids.length, "run")} of ${job}. "belfry logs ${started.id} --follow" shows the log.`;
    return { data: started, lines: () => ids.map(inertLine), remarks: [sentence, started.reason] };
  }

  const ended = await followAll(api, ids, flags);
  const others = ended.filter(({ status }) => status !== "succeeded");
  const decisive = others.find(({ status }) => isFailure(status)) ?? others[0] ?? ended[0] ?? started;
  return {
    data: { ...decisive, runs: ids },
    lines: () => [],
    remarks: [ids.length > 1 && `${ids.length - others.length} of ${ids.length} runs succeeded.`],
    exitCode: OUTCOME_CODES[decisive.status],
  };
}
