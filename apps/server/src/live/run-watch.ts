import type { Engine, Touched } from "@belfry/engine";
import { type FeedEntry, type FeedLevel, isActive, isFailure, type LogStream, Refusal, type Run } from "@belfry/model";

const RUNS_PER_ROUND = 50;
const RUNS_REMEMBERED = 1000;
const LINES_PER_RUN = 50;
const LONGEST_LINE = 1000;

const LEVEL_OF_STREAM: Record<LogStream, FeedLevel> = { stdout: "info", stderr: "warn", belfry: "debug" };

function endingOf({ id, job, status, reason, finishedAt, dueAt }: Run): FeedEntry {
  const level = isFailure(status) ? "error" : status === "succeeded" ? "info" : "warn";
  const word = status === "timedOut" ? "Timed out" : status.replace(/^./, (letter) => letter.toUpperCase());
  return { at: finishedAt ?? dueAt, level, text: reason ? `${word}: ${reason}` : `${word}.`, run: { id, job } };
}

export interface FeedNews {
  entries: FeedEntry[];
  /** The highest level that what was left out may have had. */
  thinnedUpTo?: FeedLevel;
}

/** Reads what runs on any node have printed and how they ended. A round costs the same however much has happened. */
export class RunWatch {
  /** More runs have changed since the last round than one can read. */
  isBurst = false;
  private thinnedUpTo: FeedLevel | undefined;
  private mustList = true;
  private running: string[] = [];
  private readonly changed = new Set<string>();
  private readonly lastLines = new Map<string, number>();

  constructor(private readonly runs: Engine["runs"]) {}

  note(ids: Touched["runs"]): void {
    if (ids.length === 0) return;
    this.mustList = true;
    this.isBurst ||= ids === "many" || this.changed.size + ids.length > RUNS_PER_ROUND;
    if (ids !== "many") for (const id of ids.slice(0, RUNS_PER_ROUND - this.changed.size)) this.changed.add(id);
  }

  async round(): Promise<FeedNews> {
    // Those that were running are read once more, for their endings.
    const ids = new Set([...this.running, ...this.changed]);
    this.changed.clear();
    this.thinnedUpTo = this.isBurst ? "error" : undefined;
    this.isBurst = false;
    if (this.mustList) {
      this.mustList = false;
      const { items, cursor } = await this.runs.list({ status: "running", limit: RUNS_PER_ROUND });
      if (cursor !== null) this.thinnedUpTo ??= LEVEL_OF_STREAM.stderr;
      this.running = items.map((run) => run.id);
    }
    const entries: FeedEntry[] = [];
    for (const id of new Set([...ids, ...this.running])) entries.push(...(await this.read(id)));
    for (const id of this.lastLines.keys()) if (this.lastLines.size > RUNS_REMEMBERED) this.lastLines.delete(id);
    return { entries: entries.sort((a, b) => a.at.localeCompare(b.at)), thinnedUpTo: this.thinnedUpTo };
  }

  private async read(id: string): Promise<FeedEntry[]> {
    const after = this.lastLines.get(id) ?? 0;
    if (after === Number.POSITIVE_INFINITY) return [];
    const run = await this.runs.get(id).catch((error) => {
      if (!(error instanceof Refusal && error.kind === "notFound")) throw error;
    });
    if (!run) return [];
    const { blocks, lastLine } = await this.runs.readLogTail(id, after);
    this.lastLines.delete(id);
    this.lastLines.set(id, isActive(run.status) ? lastLine : Number.POSITIVE_INFINITY);
    const lines = blocks
      .flatMap((block) => block.text.split("\n").map((text, offset) => ({ block, text, offset })))
      .slice(-LINES_PER_RUN)
      .map(({ block: { at, stream, firstLine }, text, offset }) => ({
        at,
        level: LEVEL_OF_STREAM[stream],
        text: text.slice(0, LONGEST_LINE),
        run: { id, job: run.job, stream, line: firstLine + offset },
      }));
    if (lastLine - after > lines.length) this.thinnedUpTo ??= LEVEL_OF_STREAM.stderr;
    return isActive(run.status) ? lines : [...lines, endingOf(run)];
  }
}
