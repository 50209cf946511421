import { stat } from "node:fs/promises";
import { type Clock, messageOf, type Refusal, SECOND } from "@belfry/model";
import { fileStamp } from "../file-stamp.ts";
import { filesAt, type JobFile, readJobPath } from "./job-path.ts";

/** How long a change must stand still. A file that has shrunk may be half-written, and would lose jobs. */
export const QUIET_MS = { grown: 0.4 * SECOND, shrunk: 3 * SECOND };

export interface Content {
  path: string;
  files: JobFile[] | Refusal;
}

interface Stamp {
  text: string;
  bytes: number;
}

async function stampOf(path: string): Promise<Stamp> {
  try {
    const files = await filesAt(path);
    const stats = await Promise.all(files.map((file) => stat(file)));
    return {
      text: stats.map((each, at) => [files[at], fileStamp(each)]).join(),
      bytes: stats.reduce((bytes, { size }) => bytes + size, 0),
    };
  } catch (error) {
    return { text: messageOf(error), bytes: 0 };
  }
}

const areEqual = (these: Stamp[], those: Stamp[]) => these.every(({ text }, at) => text === those[at]?.text);

/**
 * Tells when files have changed and come to rest. It asks the file system rather than waiting for events, which do not
 * follow a swapped symbolic link and do not arrive on network and container volumes.
 */
export class PathWatch {
  #taken: Stamp[] = [];
  #seen: { stamps: Stamp[]; since: number } = { stamps: [], since: 0 };

  constructor(
    private readonly paths: readonly string[],
    private readonly clock: Pick<Clock, "elapsed">,
  ) {}

  /** The files as they are now. */
  async read(): Promise<Content[]> {
    this.#taken = await this.#stamps();
    return Promise.all(this.paths.map(async (path) => ({ path, files: await readJobPath(path).catch((why) => why) })));
  }

  /** All the files, if one has changed since they were last read and none is still changing. */
  async readIfChanged(): Promise<Content[] | undefined> {
    const stamps = await this.#stamps();
    if (!areEqual(stamps, this.#seen.stamps)) this.#seen = { stamps, since: this.clock.elapsed() };
    const before = this.#taken;
    if (areEqual(stamps, before)) return undefined;
    const hasShrunk = stamps.some(({ bytes }, at) => bytes < (before[at]?.bytes ?? 0));
    if (this.clock.elapsed() - this.#seen.since < QUIET_MS[hasShrunk ? "shrunk" : "grown"]) return undefined;
    const contents = await this.read();
    if (areEqual(stamps, await this.#stamps())) return contents;
    this.#taken = before;
    return undefined;
  }

  /** Has the files read again in a while, changed or not. */
  retry(): void {
    this.#taken = this.paths.map(() => ({ text: "to be read again", bytes: Number.POSITIVE_INFINITY }));
    this.#seen.since = this.clock.elapsed();
  }

  #stamps(): Promise<Stamp[]> {
    return Promise.all(this.paths.map(stampOf));
  }
}
