import { stripVTControlCharacters } from "node:util";
import { type LogMatch, type LogQuery, numberBefore, type Page, toInstant } from "@belfry/model";
import type { LogChunkRow, Tables } from "@belfry/store";
import { blocksOf } from "../logs/run-logs.ts";
import type { Desk } from "./desk.ts";
import { findRuns, readRunFilter } from "./find-runs.ts";

const MOST_RUNS_PER_STEP = 8192;
const LONGEST_STEP_MS = 50;
const CANDIDATES_PER_STEP = 100;
const BYTES_PER_READ = 1024 * 1024;
const LONGEST_SEARCH_MS = 500;
const LINES_SHOWN = 3;
const CHARACTERS_AROUND = 150;

/** The runs' logs in pieces of about `BYTES_PER_READ`, each run's in order. */
async function* logsOf(store: Tables, seqs: readonly number[]): AsyncGenerator<LogChunkRow[]> {
  let batch: number[] = [];
  let total = 0;
  for (const { runSeq, bytes } of await store.retention.logBytes(seqs)) {
    if (bytes > BYTES_PER_READ) {
      for (let [afterLine, more] = [0, true]; more;) {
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

async function matchesIn(tables: Tables, seqs: readonly number[], wanted: string) {
  const found = new Map<number, Omit<LogMatch, "run">>();
  for await (const chunks of logsOf(tables, seqs)) {
    for (const chunk of chunks) {
      for (const line of linesWith(chunk, wanted)) {
        const match = found.get(chunk.runSeq) ?? { lines: [], count: 0 };
        if (match.count++ < LINES_SHOWN) match.lines.push(line);
        found.set(chunk.runSeq, match);
      }
    }
  }
  return (await tables.history.withNumbers([...found.keys()])).flatMap(({ seq, id, job, status, dueAt }) => {
    const match = found.get(seq);
    return match ? { seq, match: { run: { id, job, status, dueAt: toInstant(dueAt) }, ...match } } : [];
  });
}

/** There is no index of the logs, since every run would pay for it. A search reads them, newest run first. */
export async function searchLogs({ store, clock }: Desk, { q, limit, ...query }: LogQuery): Promise<Page<LogMatch>> {
  const filter = await readRunFilter(store, query);
  const deadline = clock.elapsed() + LONGEST_SEARCH_MS;
  const items: LogMatch[] = [];
  let before = numberBefore(query.cursor);
  // Few at first: a common word needs no more, and a job's logs may be large.
  for (let size = 8; clock.elapsed() < deadline;) {
    const began = clock.elapsed();
    const runs = await findRuns(store, (history, ...asked) => history.findNumbers(...asked), filter, before, size);
    const seqs = runs.map((run) => run.seq);
    const candidates = (await store.aside.logs.mayHold(seqs, q)).sort((a, b) => b - a);
    const read = candidates.slice(0, CANDIDATES_PER_STEP);
    for (const { seq, match } of await matchesIn(store.aside, read, q.toLowerCase())) {
      if (items.push(match) === limit) return { items, cursor: `${seq}` };
    }
    const isWhole = read.length === candidates.length;
    if (isWhole && runs.length < size) return { items, cursor: null };
    before = (isWhole ? seqs : read).at(-1) ?? 0;
    if (isWhole && clock.elapsed() - began < LONGEST_STEP_MS) size = Math.min(size * 2, MOST_RUNS_PER_STEP);
  }
  return { items, cursor: `${before}` };
}
