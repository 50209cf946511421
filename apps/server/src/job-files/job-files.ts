import type { Engine } from "@belfry/engine";
import { type Clock, messageOf, Refusal, SECOND, writeSource } from "@belfry/model";
import type { WithReader } from "../importing/reader.ts";
import type { Journal } from "../process/journal.ts";
import { type Content, PathWatch } from "./path-watch.ts";
import { reload } from "./reload.ts";
import { FileReports } from "./reports.ts";
import { fileSource } from "./versions.ts";

const LOOK_EVERY_MS = 0.5 * SECOND;

export interface JobFilesOptions {
  engine: Engine;
  clock: Clock;
  journal: Journal;
  withReader: WithReader;
  /** Absolute. */
  paths: readonly string[];
  /** The files are Hornbill's, and a broken one stops the start, whatever ran before. */
  isDropIn: boolean;
}

/** The files of `serve --jobs`, whose jobs follow each change. */
export class JobFiles {
  readonly #watch: PathWatch;
  readonly #reports: FileReports;

  constructor(private readonly options: JobFilesOptions) {
    this.#watch = new PathWatch(options.paths, options.clock);
    this.#reports = new FileReports(options.journal);
  }

  /** Before the first slot. A file that is broken, with no earlier jobs to fall back on, is refused. */
  async deploy(): Promise<void> {
    const { engine, journal, paths, isDropIn } = this.options;
    const { node } = engine.status();
    const earlier = engine.sources.list().filter((it) => it.kind === "file" && it.node === node);
    for (const { name } of earlier.filter(({ name }) => !paths.includes(name))) {
      await engine.sources.release(fileSource(name));
      journal.warn(`${name} is no longer watched. Its jobs stay and go on running, until you change or delete them.`);
    }
    const problems = await this.#reload(await this.#watch.read());
    for (const [path, problem] of problems) {
      const { items } = await engine.jobs.list({ source: writeSource(fileSource(path)), limit: 1 });
      const hasLoaded = items.length > 0 || earlier.some(({ name, loadedAt }) => name === path && loadedAt);
      if (isDropIn || !hasLoaded) throw new Refusal("invalid", `${path} cannot be loaded. ${engine.mask(problem)}`);
    }
    await this.#record(problems);
  }

  /** One look at the files. */
  async check(): Promise<void> {
    const contents = await this.#watch.readIfChanged();
    if (!contents) return;
    try {
      await this.#record(await this.#reload(contents));
    } catch (error) {
      for (const { path } of contents) this.#reports.failed(path, `Belfry will try again. ${messageOf(error)}`);
      this.#watch.retry();
    }
  }

  /** Answers with a function that stops, once a reload that is under way has ended. */
  watch(): () => Promise<void> {
    const { clock, paths } = this.options;
    let checking = Promise.resolve();
    let cancel = () => {};
    const wait = () => {
      cancel = clock.after(LOOK_EVERY_MS, () => {
        checking = this.check().then(wait);
      });
    };
    if (paths.length > 0) wait();
    return async () => {
      await checking;
      cancel();
    };
  }

  #reload(contents: readonly Content[]): Promise<Map<string, string>> {
    const { engine, withReader, isDropIn } = this.options;
    const from = isDropIn ? "hornbill" : undefined;
    return withReader((reader) => reload({ engine, reader, reports: this.#reports, from }, contents));
  }

  async #record(problems: ReadonlyMap<string, string>): Promise<void> {
    for (const [path, problem] of problems) {
      await this.options.engine.sources.fail(fileSource(path), problem);
      this.#reports.failed(path, problem);
    }
  }
}
