import { type Clock, type LogBlock, type LogPage, type LogStream, toInstant } from "@belfry/model";
import type { LogChunkRow, LogChunkSize, Store } from "@belfry/store";
import type { Masker } from "@belfry/template";
import type { Ledger, Step } from "../ledger.ts";
import { countLines, LogTape, type StoredBlock } from "./log-tape.ts";
import { LogWriter } from "./log-writer.ts";

/** Lines reach the store after one or two of these, or sooner when somebody reads them. */
const WRITE_EVERY_MS = 250;
/** A reader on another node cannot ask for them. */
const WRITE_SHARED_EVERY_MS = 50;
const PAGE_BYTES = 512 * 1024;
const TAIL_BYTES = 8 * 1024;

export function blocksOf(chunk: LogChunkRow, afterLine: number): LogBlock[] {
  let nextLine = chunk.firstLine;
  return (JSON.parse(chunk.blocks) as StoredBlock[]).flatMap(([at, stream, text]) => {
    const firstLine = nextLine;
    nextLine += countLines(text);
    if (nextLine - 1 <= afterLine) return [];
    const seen = Math.max(0, afterLine + 1 - firstLine);
    return {
      firstLine: firstLine + seen,
      at: toInstant(at),
      stream,
      text: seen ? text.split("\n").slice(seen).join("\n") : text,
    };
  });
}

/**
 * Moves lines from attempts to the store, and from there to readers. Readers pull, and only what is stored has a
 * number: a slow one costs nothing, and each sees every line once.
 */
export class RunLogs {
  private readonly writers = new Map<number, LogWriter>();
  /** Writers with lines that came since the last round, and in the one before. A short run is in neither for long. */
  private fresh = new Set<LogWriter>();
  private ripe = new Set<LogWriter>();
  private readonly listeners = new Map<number, Set<() => void>>();
  private cancelRound: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
  ) {}

  open(runSeq: number, masker: Masker, maxBytes: number, storedChunks: readonly LogChunkSize[]): LogWriter {
    const writer = new LogWriter(runSeq, new LogTape(runSeq, maxBytes, storedChunks), masker, this.clock, this.onWrite);
    this.writers.set(runSeq, writer);
    return writer;
  }

  /** Writes the last lines of attempts that have ended. */
  async finish(step: Step, writers: readonly LogWriter[]): Promise<void> {
    await write(step, writers);
    step.afterCommit(() => {
      for (const writer of writers) {
        this.discard(writer);
        this.notify(writer.runSeq);
      }
      if (this.writers.size > 0) return;
      this.cancelRound?.();
      this.cancelRound = undefined;
    });
  }

  /** Adds lines to the log of a run that no node is executing. */
  async append(
    step: Step,
    runSeq: number,
    masker: Masker,
    maxBytes: number,
    stream: LogStream,
    text: string,
  ): Promise<void> {
    const tape = new LogTape(runSeq, maxBytes, (await step.tables.logs.sizes([runSeq])).get(runSeq) ?? []);
    const writer = new LogWriter(runSeq, tape, masker, this.clock, () => {});
    writer.write(stream, text);
    writer.close();
    await write(step, [writer]);
    step.touched.logs.push(runSeq);
    step.afterCommit(() => this.notify(runSeq));
  }

  /** Whatever the writer still holds or is given is never written. */
  discard(writer: LogWriter): void {
    writer.close();
    this.writers.delete(writer.runSeq);
    this.fresh.delete(writer);
    this.ripe.delete(writer);
  }

  /** `isOver` must have been read first: a run's last lines are written with its end. */
  async read(runSeq: number, afterLine: number, isOver: boolean): Promise<LogPage> {
    const writer = this.writers.get(runSeq);
    if (writer?.tape.hasUnwritten) await this.flush([writer]);
    const { chunks, more } = await this.store.logs.read(runSeq, afterLine, PAGE_BYTES);
    return {
      blocks: chunks.flatMap((chunk) => blocksOf(chunk, afterLine)),
      lastLine: chunks.at(-1)?.lastLine ?? afterLine,
      more,
      ended: isOver && !more,
      unfinished: more ? "" : (writer?.unfinished ?? ""),
    };
  }

  /** It asks nothing of the writer, so a line shows only once it is stored anyway. */
  async readTail(runSeq: number, afterLine: number, isOver: boolean): Promise<LogPage> {
    const chunks = await this.store.logs.readTail(runSeq, afterLine, TAIL_BYTES);
    const blocks = chunks.flatMap((chunk) => blocksOf(chunk, afterLine));
    return { blocks, lastLine: chunks.at(-1)?.lastLine ?? afterLine, more: false, ended: isOver, unfinished: "" };
  }

  listen(runSeq: number, listener: () => void): () => void {
    const listeners = this.listeners.get(runSeq) ?? new Set();
    this.listeners.set(runSeq, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(runSeq);
    };
  }

  notify(runSeq: number): void {
    for (const listener of this.listeners.get(runSeq) ?? []) listener();
  }

  notifyAll(): void {
    for (const runSeq of this.listeners.keys()) this.notify(runSeq);
  }

  private readonly onWrite = (writer: LogWriter): void => {
    if (!this.ripe.has(writer)) this.fresh.add(writer);
    this.cancelRound ??= this.roundLater();
    this.notify(writer.runSeq);
  };

  private roundLater(): () => void {
    return this.clock.after(this.store.sharing ? WRITE_SHARED_EVERY_MS : WRITE_EVERY_MS, () => void this.round());
  }

  private async round(): Promise<void> {
    // The lines of an attempt that is over are written with its ending.
    const ripe = [...this.ripe].filter((writer) => !writer.isClosed);
    this.ripe = this.fresh;
    this.fresh = new Set();
    this.cancelRound = this.ripe.size > 0 ? this.roundLater() : undefined;
    if (ripe.length > 0) await this.flush(ripe);
  }

  private async flush(writers: readonly LogWriter[]): Promise<void> {
    try {
      const flush = (step: Step) => {
        const own = writers.filter((writer) => this.writers.get(writer.runSeq) === writer);
        step.touched.logs.push(...own.map((writer) => writer.runSeq));
        return write(step, own);
      };
      await this.ledger.commit(flush, { durable: false });
    } catch (error) {
      // The lines stay on their tapes, and are written with the next ones or at the attempt's end.
      this.ledger.raiseAlarm(error);
    }
  }
}

async function write(step: Step, writers: readonly LogWriter[]): Promise<void> {
  const changes = writers.map((writer) => writer.tape.changes());
  for (const { cut } of changes) if (cut) await step.tables.logs.cut(cut);
  await step.tables.logs.append(changes.flatMap(({ rows }) => rows));
  step.afterCommit(() => {
    for (const { written } of changes) written();
  });
}
