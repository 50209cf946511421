import type { Engine } from "@belfry/engine";
import { formatDuration, LIMITS, plural } from "@belfry/model";
import { LINK_LIFETIME } from "../sign-in/sign-in.ts";

const JOBS_LISTED = 20;

export interface Greeting {
  url: string;
  onEveryAddress: boolean;
  dataFolder: string;
  postgres: string | undefined;
  queues: string[] | undefined;
  listsAll: boolean;
}

async function activeJobs(engine: Engine, listsAll: boolean): Promise<string[]> {
  const { jobs, total } = await engine.jobs.upcoming(listsAll ? LIMITS.bulkNames : JOBS_LISTED);
  if (total === 0) return ["No job has a run ahead."];
  const width = jobs.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  return [
    `${plural(total, "active job")}, by next run:`,
    ...jobs.map((job) => `  ${job.name.padEnd(width)}  ${job.nextRunAt}  ${job.scheduleText} (${job.timezone})`),
    ...(total > jobs.length ? [`  and ${(total - jobs.length).toLocaleString("en-US")} more`] : []),
  ];
}

export const invitation = (signInLink: string) =>
  `\nSign in with this link, which works once, within ${formatDuration(LINK_LIFETIME)}:\n  ${signInLink}`;

/** What `belfry serve` prints once it is ready. */
export async function greeting(engine: Engine, facts: Greeting) {
  const { url, onEveryAddress, dataFolder, postgres, queues, listsAll } = facts;
  const { node, timezone, paused, dryRun } = engine.status();
  return [
    `Belfry is listening on ${url}`,
    onEveryAddress && "It also answers on every other address of this machine.",
    `Node ${node}, time zone ${timezone}, data in ${postgres ? `PostgreSQL at ${postgres}` : dataFolder}`,
    postgres && `This node's own files are in ${dataFolder}`,
    queues && `It serves only these queues: ${queues.join(", ")}`,
    dryRun && "Dry run: nothing is sent or executed, and every change goes to a copy that is thrown away.",
    paused && "Belfry is paused: nothing runs until you resume it in the dashboard.",
    ...(await activeJobs(engine, listsAll)),
  ]
    .filter(Boolean)
    .join("\n");
}
