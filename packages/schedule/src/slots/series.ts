import { DAY } from "@belfry/model";
import { modulo } from "../numbers.ts";
import { type Burst, burstOf, clip, moved, slotsOf } from "./burst.ts";
import { evenlySpaced } from "./pattern.ts";

/**
 * A set of slots, asked for its first burst in [low, high]. Handing out bursts lets a year of seconds be counted or
 * skipped in a few hundred steps, and `high` bounds every search.
 */
export type Series = (low: number, high: number) => Burst | null;

/** A stretch of time, both ends included. */
export interface Span {
  start: number;
  end: number;
}

/** Stretches of time, asked for the earliest one that overlaps [low, high]. */
export type Spans = (low: number, high: number) => Span | null;

export const SEARCH_YEARS = 100;
export const SEARCH_LIMIT = SEARCH_YEARS * 365.25 * DAY;

const ONE_SLOT = evenlySpaced(1, 1);

export const once =
  (slot: number): Series =>
  (low, high) =>
    burstOf(ONE_SLOT, slot, low, high);

/** `phase`, and every multiple of `step` before and after it. */
export function grid(step: number, phase: number): Series {
  const pattern = evenlySpaced(step);
  return (low, high) => burstOf(pattern, low + modulo(phase - low, step), low, high);
}

export const everyInstant = grid(1, 0);

export function bounded(series: Series, from = Number.NEGATIVE_INFINITY, until = Number.POSITIVE_INFINITY): Series {
  return (low, high) => (low > until || high < from ? null : series(Math.max(low, from), Math.min(high, until)));
}

export function delayed(series: Series, by: number): Series {
  return (low, high) => {
    const burst = series(low - by, high - by);
    return burst && moved(burst, by);
  };
}

export function inside(series: Series, spans: Spans): Series {
  return (low, high) => {
    for (let burst = series(low, high); burst;) {
      const span = spans(burst.first, high);
      if (!span) break;
      if (span.start <= burst.first) return clip(burst, burst.first, span.end);
      burst = series(span.start, high);
    }
    return null;
  };
}

export function outside(series: Series, spans: Spans): Series {
  return (low, high) => {
    for (let burst = series(low, high); burst;) {
      const span = spans(burst.first, Math.min(burst.last, burst.first + DAY));
      if (!span || span.start > burst.first) return clip(burst, burst.first, span ? span.start - 1 : burst.first + DAY);
      burst = series(span.end + 1, high);
    }
    return null;
  };
}

/** The first `count` slots from `start` on. They are counted only as far as anyone asks. */
export function limited(series: Series, start: number, count: number): Series {
  let countedTo = start;
  let left = count;
  return (low, high) => {
    const found = series(Math.max(low, start), left > 0 ? high : Math.min(high, countedTo - 1));
    while (found && left > 0 && countedTo <= found.last) {
      const burst = series(countedTo, found.last) ?? found;
      const taken = Math.min(left, burst.size);
      countedTo = (slotsOf(burst, taken - 1, taken)[0] ?? burst.last) + 1;
      left -= taken;
    }
    return found && clip(found, start, countedTo - 1);
  };
}

/** Remembers the last stretch found empty, so that a rare or dead schedule is not searched anew for each slot of another. */
export function skippingEmpty(series: Series): Series {
  let emptyFrom = 0;
  let emptyBefore = 0;
  return (low, high) => {
    if (low < emptyFrom || low > emptyBefore) emptyFrom = emptyBefore = low;
    if (emptyBefore > high) return null;
    const burst = series(emptyBefore, high);
    emptyBefore = burst ? burst.first : high + 1;
    return burst;
  };
}

export function* burstsIn(series: Series, low: number, high: number): Generator<Burst> {
  for (let burst = series(low, high); burst; burst = series(burst.last + 1, high)) yield burst;
}

/** Later years have no four-digit form. */
const LAST_INSTANT = Date.UTC(10_000, 0, 1) - 1;

export const firstFrom = (series: Series, low: number) =>
  series(low, Math.min(low + SEARCH_LIMIT, LAST_INSTANT))?.first ?? null;

/** The last `limit` slots in [low, high], ascending. It looks back in growing strides. */
export function latestIn(series: Series, low: number, high: number, limit: number): number[] {
  const found: number[][] = [];
  let wanted = limit;
  for (let end = high, stride = DAY; end >= low && wanted > 0; end -= stride, stride *= 2) {
    for (const burst of [...burstsIn(series, Math.max(low, end - stride + 1), end)].reverse()) {
      const taken = Math.min(wanted, burst.size);
      found.push(slotsOf(burst, burst.size - taken));
      wanted -= taken;
    }
  }
  return found.reverse().flat();
}
