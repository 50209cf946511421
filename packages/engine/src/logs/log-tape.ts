import type { LogStream } from "@belfry/model";
import type { LogChunkRow, LogChunkSize, LogCut } from "@belfry/store";

export type StoredBlock = [at: number, stream: LogStream, text: string];

type Chunk = LogChunkSize & { blocks: StoredBlock[] };

/** Counted for each line on top of its text, so that the limit also bounds the number of lines. */
const BYTES_PER_LINE = 16;
const LARGEST_CHUNK_BYTES = 64 * 1024;

export function countLines(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** Numbers a run's lines and keeps them within a limit: the first half stays, the second half rolls. */
export class LogTape {
  private lastLine = 0;
  private open: Chunk | undefined;
  private unwritten = new Set<Chunk>();
  private headBytes = 0;
  private headEnd = 0;
  private tail: (LogChunkSize | Chunk)[] = [];
  private tailBytes = 0;
  private cutUntil = 0;
  private writtenCutUntil = 0;
  private readonly chunkBytes: number;

  constructor(
    private readonly runSeq: number,
    private readonly maxBytes: number,
    storedChunks: readonly LogChunkSize[],
  ) {
    this.chunkBytes = Math.min(LARGEST_CHUNK_BYTES, maxBytes / 8);
    for (const chunk of storedChunks) this.keep(chunk);
    this.lastLine = storedChunks.at(-1)?.lastLine ?? 0;
  }

  get hasUnwritten(): boolean {
    return this.open !== undefined || this.unwritten.size > 0 || this.cutUntil > this.writtenCutUntil;
  }

  append(at: number, stream: LogStream, text: string): void {
    const lines = countLines(text);
    const bytes = Buffer.byteLength(text) + lines * BYTES_PER_LINE;
    if (lines > 1 && bytes > this.chunkBytes) {
      const after = text.indexOf("\n", text.length / 2);
      const middle = after < 0 ? text.lastIndexOf("\n") : after;
      this.append(at, stream, text.slice(0, middle));
      this.append(at, stream, text.slice(middle + 1));
      return;
    }
    if (this.open && this.open.bytes + bytes > this.chunkBytes) this.closeChunk();
    this.open ??= { runSeq: this.runSeq, firstLine: this.lastLine + 1, lastLine: 0, bytes: 0, blocks: [] };
    this.lastLine += lines;
    this.open.lastLine = this.lastLine;
    this.open.bytes += bytes;
    this.open.blocks.push([at, stream, text]);
  }

  /** What the store must add and remove to match. Call `written` once it has. */
  changes(): { rows: LogChunkRow[]; cut: LogCut | undefined; written(): void } {
    this.closeChunk();
    const { runSeq, headEnd, cutUntil } = this;
    const chunks = [...this.unwritten];
    return {
      rows: chunks.map(({ firstLine, lastLine, bytes, blocks }) => ({
        runSeq,
        firstLine,
        lastLine,
        bytes,
        blocks: JSON.stringify(blocks),
      })),
      cut: cutUntil > this.writtenCutUntil ? { runSeq, afterLine: headEnd, untilLine: cutUntil } : undefined,
      written: () => {
        this.writtenCutUntil = cutUntil;
        for (const chunk of chunks) this.release(chunk);
      },
    };
  }

  private release(chunk: Chunk): void {
    this.unwritten.delete(chunk);
    // In a flood, blocks reach V8's old space, where a dead one would hold its text until a full collection.
    for (const block of chunk.blocks) block[2] = "";
    chunk.blocks = [];
  }

  private closeChunk(): void {
    if (!this.open) return;
    this.unwritten.add(this.open);
    this.keep(this.open);
    this.open = undefined;
  }

  private keep(chunk: LogChunkSize | Chunk): void {
    if (chunk.firstLine === this.headEnd + 1 && this.headBytes + chunk.bytes <= this.maxBytes / 2) {
      this.headBytes += chunk.bytes;
      this.headEnd = chunk.lastLine;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.bytes;
    while (this.tail.length > 1 && this.headBytes + this.tailBytes > this.maxBytes) {
      const [dropped] = this.tail.splice(0, 1) as [LogChunkSize | Chunk];
      if ("blocks" in dropped) this.release(dropped);
      this.tailBytes -= dropped.bytes;
      this.cutUntil = dropped.lastLine;
    }
  }
}
