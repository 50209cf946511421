import { type Job, type JobChange, type Planned, plural } from "@belfry/model";
import { diffArrays } from "diff";
import { inert } from "../terminal/inert.ts";
import { stdout } from "../terminal/outlet.ts";
import { wallTime } from "../terminal/times.ts";
import { changedJobs, marked, otherChanges, tally } from "./changes.ts";
import { jobsAsYaml, withoutDefaults } from "./job-yaml.ts";

/** Past this many differing lines, finding the shortest diff takes seconds, and nobody reads it. */
const MOST_EDITS = 1000;
const CONTEXT_LINES = 2;
const RUNS_SHOWN = 3;

const shown = (sign: string, line: string) => `  ${sign} ${inert(line)}`;

function context(lines: string[], isFirst: boolean, isLast: boolean): string[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
  const fits = lines.length <= head + tail + 1;
  const kept = fits ? lines : [...lines.slice(0, head), "…", ...lines.slice(lines.length - tail)];
  return kept.map((line) => stdout.paint("dim", shown(" ", line)));
}

function diff(before: string[], after: string[]): string[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    ...diffArrays(before, []),
    ...diffArrays([], after),
  ];
  return parts.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return context(value, index === 0, index === parts.length - 1);
    return value.map((line) => stdout.paint(added ? "green" : "red", shown(added ? "+" : "-", line)));
  });
}

/** Without the name, which stands in the heading. */
async function linesOf(job: Job | null): Promise<string[]> {
  const [lines = []] = await jobsAsYaml(job ? [job] : []);
  return lines.slice(1).map((line) => line.slice("  - ".length));
}

function upcoming({ before, after, coming, going, staying }: JobChange): string[] {
  if (coming.length + going.length === 0) return staying.length > 0 ? ["    Its upcoming runs stay as they are."] : [];
  const timezone = (after ?? before)?.timezone;
  return Object.entries({ come: coming, go: going, stay: staying }).flatMap(([verb, runs]) => {
    const times = runs.slice(0, RUNS_SHOWN).map((run) => wallTime(run, timezone));
    const more = runs.length > RUNS_SHOWN ? ", …" : "";
    return runs.length === 0 ? [] : `    ${`Runs that ${verb}:`.padEnd(15)} ${times.join(", ")}${more} (${timezone})`;
  });
}

async function details(change: JobChange): Promise<string[]> {
  const { before, after } = change;
  const [old, fresh] = before && after ? [before, after] : [before, after].map((job) => job && withoutDefaults(job));
  return [...diff(await linesOf(old ?? null), await linesOf(fresh ?? null)), ...upcoming(change), ""];
}

export async function planInWords(plan: Planned): Promise<string[]> {
  const changes = new Map(plan.changes.map((change) => [change.job, change]));
  const jobs = changedJobs(plan);
  const lines: string[][] = [];
  for (const { change, name } of jobs) {
    const known = changes.get(name);
    lines.push([marked(change, `job ${name}`)], known ? await details(known) : []);
  }
  const cut = jobs.length > changes.size ? [`Only the first ${plural(changes.size, "job")} are shown in detail.`] : [];
  return [...lines.flat(), ...otherChanges(plan), ...cut, `Plan: ${tally(plan)}. Nothing was changed.`];
}
