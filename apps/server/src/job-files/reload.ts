import type { Engine } from "@belfry/engine";
import type { Imported } from "@belfry/importers";
import { type ImportKind, Refusal } from "@belfry/model";
import type { Reader } from "../importing/reader.ts";
import { storeTheFit } from "../importing/store-the-fit.ts";
import { withLastGood } from "./last-good.ts";
import type { Content } from "./path-watch.ts";
import { type FileReports, noteLine } from "./reports.ts";
import { leavingJobs, readVersion, type Version } from "./versions.ts";

const ERRORS_QUOTED = 3;

export interface Reloading {
  engine: Engine;
  reader: Reader;
  reports: FileReports;
  /** Default: recognised from each file's content. */
  from: ImportKind | undefined;
}

/** Brings the server's jobs in line with the files. Answers with why each file that is not in use was refused. */
export async function reload(parts: Reloading, contents: readonly Content[]): Promise<Map<string, string>> {
  const { engine, reader, from } = parts;
  const problems = new Map<string, string>();

  /** A refusal is the file's fault, unless it says that the store is away. */
  async function attempt<T>(path: string, work: () => Promise<T>): Promise<T[]> {
    try {
      const result = await work();
      problems.delete(path);
      return [result];
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === "unavailable") throw error;
      problems.set(path, error.message);
      return [];
    }
  }

  async function readAll(leaving: ReadonlySet<string>): Promise<Version[]> {
    const versions: Version[] = [];
    for (const content of contents) {
      const read = () => readVersion(engine, reader, content, { from, leaving });
      versions.push(...(await attempt(content.path, read)));
    }
    return versions;
  }

  let waiting = await readAll(new Set());
  const leaving = new Set(waiting.flatMap(leavingJobs));
  if (leaving.size > 0 && waiting.length > 1) {
    waiting = await readAll(leaving);
    await handOver(engine, waiting);
  }
  // One file may need a job or a queue of another, so those that are refused get a new turn while any succeeds.
  for (let before = Number.POSITIVE_INFINITY; waiting.length < before;) {
    before = waiting.length;
    for (const version of waiting) await attempt(version.source.name, () => load(parts, version));
    waiting = waiting.filter(({ source }) => problems.has(source.name));
  }
  return problems;
}

/** A job that moves between two files changes its owner without being deleted, and so keeps its pause and its runs. */
async function handOver(engine: Engine, versions: readonly Version[]): Promise<void> {
  for (const giver of versions) {
    const leaving = new Set(leavingJobs(giver));
    for (const { source, imported } of versions) {
      const jobs = imported.bundle.jobs.filter(({ name }) => leaving.has(name));
      if (jobs.length === 0) continue;
      await engine.sources.release(giver.source);
      // As they were: the taker's own version follows, and may yet be refused.
      await engine.apply({ jobs: jobs.flatMap(({ name }) => giver.own.get(name) ?? []) }, { source }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
  }
}

/** With not one entry to show, a file is more likely of another format, or damaged, than meant to be empty. */
function refuseIfAllUnreadable(path: string, { bundle, notes }: Imported): void {
  const errors = notes.filter(({ level }) => level === "error");
  if (bundle.jobs.length > 0 || errors.length === 0) return;
  const lines = errors.slice(0, ERRORS_QUOTED).map((note) => noteLine(path, note));
  throw new Refusal("invalid", `None of its entries can be used. ${lines.join(" ")}`);
}

async function load({ engine, reader, reports }: Reloading, version: Version): Promise<void> {
  const { source, text, imported, own, earlierNotes } = version;
  const owners = await engine.jobs.sources([...own.keys()]);
  const stillOwn = new Map([...own].filter(([name]) => owners.get(name)?.name === source.name));
  await storeTheFit(imported, {
    reader,
    file: { text, whole: imported },
    async store(fit) {
      refuseIfAllUnreadable(source.name, fit);
      const { bundle, notes, secrets } = withLastGood(fit, stillOwn, earlierNotes);
      const applied = await engine.sources.load(source, bundle, { notes, secrets });
      const adopted = await engine.jobs.sources([...imported.adopted]);
      const takenOver = [...adopted].flatMap(([name, owner]) => (owner?.name === source.name ? name : []));
      reports.loaded(source.name, applied, notes, takenOver);
    },
  });
}
