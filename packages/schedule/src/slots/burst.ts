import type { Pattern } from "./pattern.ts";

/** Slots in a row: `origin` plus each offset of `pattern`, from the slot `first` to the slot `last`. */
export interface Burst {
  readonly pattern: Pattern;
  readonly origin: number;
  readonly first: number;
  readonly last: number;
  readonly size: number;
}

/** The slots of a pattern laid at `origin` that lie in [low, high]. */
export function burstOf(pattern: Pattern, origin: number, low: number, high: number): Burst | null {
  const start = pattern.countBefore(low - origin);
  const end = pattern.countBefore(high - origin + 1);
  if (start >= end) return null;
  return { pattern, origin, first: origin + pattern.at(start), last: origin + pattern.at(end - 1), size: end - start };
}

export function clip(burst: Burst, low: number, high: number): Burst | null {
  if (low <= burst.first && burst.last <= high) return burst;
  return burstOf(burst.pattern, burst.origin, Math.max(low, burst.first), Math.min(high, burst.last));
}

export function moved({ pattern, origin, first, last, size }: Burst, by: number): Burst {
  return { pattern, origin: origin + by, first: first + by, last: last + by, size };
}

/** The slots of a burst from its `start`th up to, but without, its `end`th. */
export function slotsOf({ pattern, origin, first, size }: Burst, start = 0, end = size): number[] {
  const skipped = pattern.countBefore(first - origin) + start;
  return Array.from({ length: end - start }, (_, index) => origin + pattern.at(skipped + index));
}

export function holds({ pattern, origin, first, last }: Burst, slot: number): boolean {
  return slot >= first && slot <= last && pattern.at(pattern.countBefore(slot - origin)) === slot - origin;
}
