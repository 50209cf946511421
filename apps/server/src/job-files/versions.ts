import type { Engine, StoredJob } from "@belfry/engine";
import { type ImportKind, type Job, type Note, Refusal, type Source } from "@belfry/model";
import { type Admitted, admit } from "../importing/admit.ts";
import type { Reader } from "../importing/reader.ts";
import { jobsOf, likenessOf } from "../importing/stored-jobs.ts";
import type { Content } from "./path-watch.ts";

/** What a watched file says now, beside the jobs that it has on the server. */
export interface Version {
  source: Source;
  /** Of its first file. */
  text: string;
  imported: Admitted;
  own: ReadonlyMap<string, Job>;
  earlierNotes: readonly Note[];
}

export interface VersionOptions {
  from: ImportKind | undefined;
  /** Jobs that have just been taken out of a watched file. */
  leaving: ReadonlySet<string>;
}

export const fileSource = (path: string): Source => ({ kind: "file", name: path });

export async function readVersion(
  engine: Engine,
  reader: Reader,
  { path, files }: Content,
  { from, leaving }: VersionOptions,
): Promise<Version> {
  if (files instanceof Refusal) throw files;
  const source = fileSource(path);
  const own = await jobsOf(engine, source);
  const { node, timezone, now } = engine.status();
  const earlier = engine.sources.list().find((it) => it.kind === "file" && it.name === path && it.node === node);
  const isSameJob = ({ job: stored, source }: StoredJob, job: Job) =>
    leaving.has(job.name) || (!source?.watched && likenessOf(stored) === likenessOf(job));
  const readAs = (from: ImportKind | undefined) =>
    admit(engine, reader, { files, from, timezone, now: Date.parse(now), own, isSameJob });

  const isFolder = files[0]?.filename !== path;
  const imported = await readAs(isFolder ? "crontab" : from).catch(async (refusal) => {
    // A crontab whose last entry has been commented out no longer looks like one.
    const [job] = own.values();
    const emptied = job?.tags.includes("crontab") && (await readAs("crontab"));
    if (emptied && emptied.bundle.jobs.length === 0 && emptied.notes.every(({ level }) => level !== "error"))
      return emptied;
    throw refusal;
  });
  return { source, text: files[0]?.text ?? "", imported, own, earlierNotes: earlier?.notes ?? [] };
}

export function leavingJobs({ own, imported }: Version): string[] {
  const names = new Set(imported.bundle.jobs.map(({ name }) => name));
  return [...own.keys()].filter((name) => !names.has(name));
}
