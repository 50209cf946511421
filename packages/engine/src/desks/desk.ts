import { didYouMean, type JobFilter, quote, Refusal } from "@belfry/model";
import type { JobRow, NamedRun, Tables } from "@belfry/store";
import type { Actor, ExpectedRevision } from "../engine-api.ts";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { seqOf } from "../runs/run-ids.ts";

/** What the engine's methods for people and programs work with. */
export interface Desk extends Parts {
  actor: Actor;
  /** One transaction that sees every attempt which has ended as ended, records its deeds, and wakes the loop. */
  change<T>(work: (step: Step) => Promise<T>): Promise<T>;
  isStopping(): boolean;
}

const NAMES_TO_COMPARE = 500;

export function notFound(kind: string, name: string, known: Iterable<string>): Refusal {
  return new Refusal("notFound", `There is no ${kind} named ${quote(name)}.${didYouMean(name, known)}`);
}

export async function noSuchJob(tables: Tables, name: string): Promise<Refusal> {
  return notFound("job", name, await tables.jobList.namesNear(name, NAMES_TO_COMPARE));
}

export async function requireJob(tables: Tables, name: string): Promise<JobRow> {
  const [job] = await tables.jobs.byNames([name]);
  if (!job || job.deleted) throw await noSuchJob(tables, name);
  return job;
}

export function noSuchRun(id: string): Refusal {
  return new Refusal("notFound", `There is no run ${quote(id)}. An old one may have been pruned.`);
}

export async function requireRun(tables: Tables, id: string): Promise<NamedRun> {
  const seq = seqOf(id);
  const run = seq === undefined ? undefined : await tables.history.get(seq);
  if (run?.id !== id) throw noSuchRun(id);
  return run;
}

export function refuseIfStale(name: string, job: JobRow | undefined, expected: ExpectedRevision | undefined): void {
  const actual = job && !job.deleted ? job.revision : "none";
  if (expected === undefined || expected === actual) return;
  if (expected === "none") throw new Refusal("stale", `A job named "${name}" already exists. Choose another name.`);
  const what = actual === "none" ? "deleted" : `changed (it is at revision ${actual})`;
  throw new Refusal("stale", `"${name}" was ${what} since you read revision ${expected}. Read it again, then save.`);
}

export function readJobFilter({ q = "", tag, state, source }: JobFilter) {
  return { words: q.toLowerCase().split(/\s+/).filter(Boolean), tag, state, source };
}

export function listNames(jobs: readonly { name: string }[]): string {
  const names = jobs.slice(0, 5).map(({ name }) => `"${name}"`);
  return jobs.length > names.length ? `${names.join(", ")} and ${jobs.length - names.length} more` : names.join(", ");
}
