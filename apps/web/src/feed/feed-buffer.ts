import type { FeedEntry, FeedLevel } from "@belfry/model";
import { ALL_LEVELS } from "./levels.ts";

const MOST_ROWS = 5000;

/** Why something may be missing at a place. */
export type Gap = "thinned" | "disconnected";

export type FeedRow = { key: string } & (FeedEntry | { at: string; gap: Gap });

const keyOf = ({ at, level, text, run }: FeedEntry) => (run ? `${run.id} ${run.line}` : `${at} ${level} ${text}`);

/** The latest entries in the order of their times, each once: whoever follows the feed anew is sent some again. */
export class FeedBuffer {
  /** Replaced on every change. */
  rows: readonly FeedRow[] = [];
  #clearedUntil = "";
  #gaps = 0;

  constructor(private readonly mostRows = MOST_ROWS) {}

  add(entries: FeedEntry[], gap?: Gap) {
    const held = new Set(this.rows.map(({ key }) => key));
    const news: FeedRow[] = entries
      .map((entry) => ({ ...entry, key: keyOf(entry) }))
      .filter(({ key, at }) => at > this.#clearedUntil && !held.has(key));
    const last = this.rows.at(-1);
    const isMarked = news.length === 0 && last && "gap" in last && last.gap === gap;
    if (gap && !isMarked) news.unshift({ key: `gap ${this.#gaps++}`, at: news[0]?.at ?? last?.at ?? "", gap });
    this.rows = [...this.rows, ...news].sort((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at))).slice(-this.mostRows);
  }

  clear() {
    this.#clearedUntil = this.rows.at(-1)?.at || this.#clearedUntil;
    this.rows = [];
  }
}

/** The rows of this level and above. Like gaps with nothing between them are shown as one. */
export function rowsFrom(least: FeedLevel, rows: readonly FeedRow[]): FeedRow[] {
  const levels = ALL_LEVELS.slice(ALL_LEVELS.indexOf(least));
  const gapOf = (row: FeedRow | undefined) => (row && "gap" in row ? row.gap : undefined);
  return rows
    .filter((row) => "gap" in row || levels.includes(row.level))
    .filter((row, index, shown) => !gapOf(row) || gapOf(row) !== gapOf(shown[index - 1]));
}
