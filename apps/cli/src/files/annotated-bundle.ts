import type { Job, Note } from "@belfry/model";
import type { OfflineImport } from "@belfry/server/import-offline";
import { inertLine } from "../terminal/inert.ts";
import { type Colour, stdout } from "../terminal/outlet.ts";
import { asYaml } from "../terminal/report.ts";
import { wallTime } from "../terminal/times.ts";
import { jobsAsYaml, restAsYaml, withoutDefaults } from "./job-yaml.ts";

const RUNS_SHOWN = 3;
const COLOURS: Record<Note["level"], Colour> = { info: "dim", warning: "yellow", error: "red" };

const comment = (text: string, colour: Colour = "cyan") => stdout.paint(colour, `# ${inertLine(text)}`);

function noteAsComment({ level, file, line, path, message }: Note): string {
  const place = [file, line && `line ${line}`, path].filter(Boolean).join(", ");
  return comment(`${level}${place && ` (${place})`}: ${message}`, COLOURS[level]);
}

function outlook({ name, enabled, timezone }: Job, { upcoming }: OfflineImport["import"]): string[] {
  const { description, next = [] } = upcoming[name] ?? {};
  if (description === undefined) return [];
  if (next.length === 0) return [comment(description)];
  const times = next.slice(0, RUNS_SHOWN).map((run) => wallTime(run, timezone));
  return [
    comment(`${description} (${timezone})`),
    comment(`${enabled ? "Next" : "Once enabled"}: ${times.join(", ")}`),
  ];
}

/** YAML that `apply` takes as it is. What the import has to say stands in its comments. */
export async function annotatedBundle({ jobs, notes, import: about, ...rest }: OfflineImport): Promise<string[]> {
  const ofJob = new Map(jobs.map(({ name }): [string | undefined, string[]] => [name, []]));
  const general: string[] = [];
  for (const note of notes) (ofJob.get(note.job) ?? general).push(noteAsComment(note));

  const written = await jobsAsYaml(jobs.map(withoutDefaults));
  const entries = jobs.flatMap((job, index) => [
    ...(index > 0 ? [""] : []),
    ...[...outlook(job, about), ...(ofJob.get(job.name) ?? [])].map((line) => `  ${line}`),
    ...(written[index] ?? []).map(asYaml),
  ]);
  return [...general, jobs.length > 0 ? "jobs:" : "jobs: []", ...entries, ...(await restAsYaml(rest)).map(asYaml)];
}
