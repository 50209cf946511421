import type { Engine, StoredJob } from "@belfry/engine";
import type { Imported } from "@belfry/importers";
import { type Job, type Note, quote } from "@belfry/model";
import type { Reader } from "./reader.ts";
import type { Question } from "./reading.ts";
import { timingOf } from "./stored-jobs.ts";

export interface Arrival extends Omit<Question, "taken" | "channels"> {
  /** The jobs that came from this file before. */
  own: ReadonlyMap<string, Job>;
  /** Whether a job from elsewhere is the file's job of that name, rather than another one. */
  isSameJob(stored: StoredJob, arriving: Job): boolean;
}

export interface Admitted extends Imported {
  /** The bundle's names that are on the server, and not among the file's own. */
  adopted: Set<string>;
}

type Kind = keyof NonNullable<Question["taken"]>;

interface Clash {
  kind: Kind;
  name: string;
  /** It is only kept clear, so that a job keeps the name that it has. */
  isFree?: boolean;
}

/** Reads a foreign file under names that replace no other job, secret or variable. Belfry's own names stand as written. */
export async function admit(
  engine: Engine,
  reader: Reader,
  { own, isSameJob, ...question }: Arrival,
): Promise<Admitted> {
  const taken = { job: new Set<string>(), secret: new Set<string>(), variable: new Set<string>() };
  const channels = engine.channels.list().map(({ name }) => name);
  const renamings: Note[] = [];

  function jobClashes(jobs: readonly Job[], adopted: ReadonlyMap<string, StoredJob>): Clash[] {
    const names = new Set(jobs.map(({ name }) => name));
    const numbered = new Map(
      [...own.values()].filter(({ name }) => !names.has(name)).map((job) => [job.name.replace(/-\d+$/, ""), job]),
    );
    const clashes: Clash[] = [];
    for (const job of jobs) {
      const { name } = job;
      const earlier = own.has(name) ? undefined : numbered.get(name);
      const stored = adopted.get(name);
      if (stored) {
        if (!isSameJob(stored, job)) clashes.push({ kind: "job", name });
      } else if (earlier && timingOf(earlier) === timingOf(job)) clashes.push({ kind: "job", name, isFree: true });
    }
    return clashes;
  }

  for (;;) {
    const imported = await reader.read({ ...question, taken, channels });
    const { jobs } = imported.bundle;
    const stored = await engine.jobs.documents(jobs.map(({ name }) => name).filter((name) => !own.has(name)));
    const adopted = new Set(stored.keys());
    if (imported.from === "belfry") return { ...imported, adopted };

    // Values come first, because two jobs are compared by the names of their secrets.
    let clashes = await valueClashes(engine, imported);
    if (clashes.length === 0) clashes = jobClashes(jobs, stored);
    if (clashes.length === 0) return { ...imported, notes: [...imported.notes, ...renamings], adopted };
    for (const { kind, name, isFree } of clashes) {
      if (taken[kind].has(name)) throw new Error(`The ${imported.from} importer insists on the ${kind} ${name}.`);
      taken[kind].add(name);
      if (!isFree) renamings.push(renaming(kind, name));
    }
  }
}

function renaming(kind: Kind, name: string): Note {
  const message = `Another ${kind} is named ${quote(name)}. It stays as it is, and this file's gets another name.`;
  return { level: kind === "job" ? "warning" : "info", message };
}

/** Only the engine can compare secrets. */
async function valueClashes(engine: Engine, { bundle: { vars }, secrets }: Imported): Promise<Clash[]> {
  if (!vars && secrets.size === 0) return [];
  const { others } = await engine.rehearse({ jobs: [], vars }, { secrets });
  return others.flatMap(({ kind, name, change }) =>
    change === "updated" && (kind === "secret" || kind === "variable") ? { kind, name } : [],
  );
}
