import { isDeepStrictEqual } from "node:util";
import { type Bundle, Job } from "@belfry/model";
import { writeYaml } from "@belfry/server/write-yaml";

const MOST_JOBS_IN_FULL = 1000;

const { name: _name, action: _action, ...DEFAULTS } = Job.parse({ name: "a", action: { type: "command", run: "a" } });
const defaults = new Map(Object.entries(DEFAULTS));

/** The same job, in the words that a person would write. */
export function withoutDefaults(job: Job): Job {
  const stated = Object.entries(job).filter(([key, value]) => !isDeepStrictEqual(value, defaults.get(key)));
  return Object.fromEntries(stated) as Job;
}

/** A line for each field, with its value as JSON. That is YAML too, and far quicker to write. */
function inBrief(job: Job): string[] {
  const fields = Object.entries(job).filter(([, value]) => value !== undefined);
  return fields.map(([key, value], index) => `  ${index === 0 ? "-" : " "} ${key}: ${JSON.stringify(value)}`);
}

/** For each job, its lines in the list under `jobs:`. */
export async function jobsAsYaml(jobs: Job[]): Promise<string[][]> {
  if (jobs.length > MOST_JOBS_IN_FULL) return jobs.map(inBrief);
  // Whatever belongs to a job is indented further than its dash.
  const [, ...items] = (await writeYaml({ jobs })).slice(0, -1).split(/\n(?= {2}- )/);
  return items.map((item) => item.split("\n"));
}

/** The lines that follow the jobs. */
export async function restAsYaml(rest: Omit<Bundle, "jobs">): Promise<string[]> {
  return (await writeYaml({ jobs: [], ...rest })).split("\n").slice(1, -1);
}
