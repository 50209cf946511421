import { sql } from "kysely";
import type { LogChunkRow } from "./rows.ts";
import type { Session } from "./session.ts";

export type LogChunkSize = Omit<LogChunkRow, "blocks">;

export interface LogCut {
  runSeq: number;
  afterLine: number;
  untilLine: number;
}

const CHUNKS_PER_READ = 2000;
const CHUNKS_PER_TAIL = 200;

export class Logs {
  constructor(private readonly session: Session) {}

  async append(chunks: readonly LogChunkRow[]): Promise<void> {
    await this.session.insertRows("logChunks", chunks, "lastLine");
  }

  async cut({ runSeq, afterLine, untilLine }: LogCut): Promise<void> {
    await this.session.db
      .deleteFrom("logChunks")
      .where("runSeq", "=", runSeq)
      .where("lastLine", ">", afterLine)
      .where("lastLine", "<=", untilLine)
      .execute();
  }

  /** By run, in their order. */
  async sizes(runSeqs: readonly number[]): Promise<Map<number, LogChunkSize[]>> {
    const byRun = new Map(runSeqs.map((seq): [number, LogChunkSize[]] => [seq, []]));
    if (byRun.size === 0) return byRun;
    const chunks = this.session.db.selectFrom("logChunks").select(["runSeq", "firstLine", "lastLine", "bytes"]);
    const ofRuns = chunks.where(this.session.among("runSeq", runSeqs)).orderBy("runSeq").orderBy("lastLine");
    for (const chunk of await ofRuns.execute()) byRun.get(chunk.runSeq)?.push(chunk);
    return byRun;
  }

  /** The last chunks that hold lines past `afterLine`, up to about `bytes`, in their order. */
  async readTail(runSeq: number, afterLine: number, bytes: number): Promise<LogChunkRow[]> {
    const later = this.after(runSeq, afterLine);
    let [fromLine, total] = [0, 0];
    for (const size of await later
      .select(["lastLine", "bytes"])
      .orderBy("lastLine", "desc")
      .limit(CHUNKS_PER_TAIL)
      .execute()) {
      if (total >= bytes) break;
      total += size.bytes;
      fromLine = size.lastLine;
    }
    return total === 0 ? [] : (await this.read(runSeq, fromLine - 1, total)).chunks;
  }

  /** Those of the runs whose logs may hold a text, in any letter case. */
  async mayHold(runSeqs: readonly number[], text: string): Promise<number[]> {
    const { db, among, contains } = this.session;
    // What the databases fold alike, and JSON leaves as it is. Colours may stand in the middle of the text.
    const [piece = ""] = text
      .toLowerCase()
      .split(/[^ -~]|["\\]/)
      .sort((a, b) => b.length - a.length);
    const mayHold = sql<boolean>`(${contains(sql`lower("blocks")`, piece)} or ${contains(sql`"blocks"`, "\\u001b")})`;
    const chunks = db.selectFrom("logChunks").where(among("runSeq", runSeqs)).where(mayHold);
    return (await chunks.select("runSeq").distinct().execute()).map((chunk) => chunk.runSeq);
  }

  /** Whether a run has printed anything. Within a block's text, a quote is escaped. */
  async holdsOutput(runSeq: number): Promise<boolean> {
    const has = (stream: string) => this.session.contains(sql`"blocks"`, `,"${stream}","`);
    const printed = this.after(runSeq, 0).where(sql<boolean>`(${has("stdout")} or ${has("stderr")})`);
    return (await printed.select("runSeq").limit(1).executeTakeFirst()) !== undefined;
  }

  /** The whole logs of runs. Ask `retention.logBytes` first. */
  ofRuns(runSeqs: readonly number[]): Promise<LogChunkRow[]> {
    const chunks = this.session.db.selectFrom("logChunks").selectAll().where(this.session.among("runSeq", runSeqs));
    return chunks.orderBy("runSeq").orderBy("lastLine").execute();
  }

  private after(runSeq: number, afterLine: number) {
    return this.session.db.selectFrom("logChunks").where("runSeq", "=", runSeq).where("lastLine", ">", afterLine);
  }

  /** The chunks that hold lines past `afterLine`, up to about `bytes`. */
  async read(runSeq: number, afterLine: number, bytes: number): Promise<{ chunks: LogChunkRow[]; more: boolean }> {
    const later = this.after(runSeq, afterLine).orderBy("lastLine");
    const sizes = await later.select(["lastLine", "bytes"]).limit(CHUNKS_PER_READ).execute();
    let untilLine = afterLine;
    let total = 0;
    for (const size of sizes) {
      if (total >= bytes) break;
      total += size.bytes;
      untilLine = size.lastLine;
    }
    if (untilLine === afterLine) return { chunks: [], more: false };
    const chunks = await later.selectAll().where(sql<boolean>`"lastLine" <= ${untilLine}`).execute();
    return { chunks, more: sizes.length === CHUNKS_PER_READ || untilLine !== sizes.at(-1)?.lastLine };
  }
}
