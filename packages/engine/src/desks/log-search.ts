import { setImmediate as nextTurn } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { type LogMatch, type LogQuery, type Page, toInstant } from "@belfry/model";
import type { LogChunkRow, NamedRun, Store } from "@belfry/store";
import { blocksOf } from "../logs/run-logs.ts";
import { type Desk, numberBefore } from "./desk.ts";
import { findRuns, readRunFilter } from "./find-runs.ts";

const RUNS_PER_READ = 500;
const BYTES_PER_READ = 1024 * 1024;
const LONGEST_SEARCH_MS = 500;
const LINES_SHOWN = 3;
const CHARACTERS_AROUND = 150;

/** The runs' logs in pieces of about `BYTES_PER_READ`, each run's in order. */
async function* logsOf(store: Store, runs: readonly NamedRun[]): AsyncGenerator<LogChunkRow[]> {
  let batch: number[] = [];
  let total = 0;
  for (const { runSeq, bytes } of await store.retention.logBytes(runs.map((run) => run.seq))) {
    if (bytes > BYTES_PER_READ) {
      for (let [afterLine, more] = [0, true]; more; ) {
        const page = await store.logs.read(runSeq, afterLine, BYTES_PER_READ);
        yield page.chunks;
        [afterLine, more] = [page.chunks.at(-1)?.lastLine ?? 0, page.more];
      }
      continue;
    }
    batch.push(runSeq);
    total += bytes;
    if (total < BYTES_PER_READ) continue;
    yield await store.logs.ofRuns(batch);
    [batch, total] = [[], 0];
  }
  if (batch.length > 0) yield await store.logs.ofRuns(batch);
}

function* linesWith(chunk: LogChunkRow, wanted: string): Generator<LogMatch["lines"][number]> {
  // Most chunks are ruled out as they are stored. Colours may stand in the middle of the text.
  const stored = chunk.blocks.toLowerCase();
  if (!stored.includes(JSON.stringify(wanted).slice(1, -1)) && !stored.includes("\\u001b")) return;
  for (const { firstLine, stream, text } of blocksOf(chunk, 0)) {
    for (const [index, line] of stripVTControlCharacters(text).split("\n").entries()) {
      const at = line.toLowerCase().indexOf(wanted);
      if (at < 0) continue;
      const [start, end] = [Math.max(0, at - CHARACTERS_AROUND), at + wanted.length + CHARACTERS_AROUND];
      const excerpt = `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
      yield { line: firstLine + index, stream, text: excerpt };
    }
  }
}

/** There is no index of the logs, since every run would pay for it. A search reads them, newest run first. */
export async function searchLogs({ store, clock }: Desk, { q, limit, ...query }: LogQuery): Promise<Page<LogMatch>> {
  const filter = await readRunFilter(store, query);
  const deadline = clock.elapsed() + LONGEST_SEARCH_MS;
  const items: LogMatch[] = [];
  let beforeSeq = numberBefore(query.cursor);
  // Few at first: a common word needs no more, and a job's logs may be large.
  for (let size = 8; clock.elapsed() < deadline; size = Math.min(size * 2, RUNS_PER_READ)) {
    const runs = await findRuns(store, filter, beforeSeq, size);
    const found = new Map<number, Omit<LogMatch, "run">>();
    for await (const chunks of logsOf(store, runs)) {
      for (const chunk of chunks) {
        for (const line of linesWith(chunk, q.toLowerCase())) {
          const match = found.get(chunk.runSeq) ?? { lines: [], count: 0 };
          if (match.count++ < LINES_SHOWN) match.lines.push(line);
          found.set(chunk.runSeq, match);
        }
      }
      await nextTurn();
    }
    for (const { seq, id, job, status, dueAt } of runs) {
      if (items.length === limit) return { items, cursor: `${beforeSeq}` };
      const match = found.get(seq);
      if (match) items.push({ run: { id, job, status, dueAt: toInstant(dueAt) }, ...match });
      beforeSeq = seq;
    }
    if (runs.length < size) return { items, cursor: null };
    await nextTurn();
  }
  return { items, cursor: `${beforeSeq}` };
}
