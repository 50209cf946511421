import { DAY } from "@belfry/model";
import { ascending, earliest, gapsBetween, modulo } from "../numbers.ts";
import { type Burst, holds, slotsOf } from "./burst.ts";
import { LISTING, spend } from "./effort.ts";
import type { Pattern } from "./pattern.ts";
import { burstsIn, type Series } from "./series.ts";

interface Day {
  /** The bursts of each series. */
  bursts: Burst[][];
  /** Days whose bursts lie alike have the same shape, so that work done on one holds for the others. */
  shape: string;
  first: number;
  last: number;
}

export const sizeOf = (bursts: readonly Burst[]) => bursts.reduce((sum, { size }) => sum + size, 0);

/** The UTC days on which any of the series has a slot in [low, high]. */
function* daysOf(union: readonly Series[], low: number, high: number): Generator<Day> {
  const ids = new Map<Pattern, number>();
  const placeIn = ({ pattern, origin, first }: Burst) => {
    if (pattern.step) return `/${pattern.step}`;
    if (!ids.has(pattern)) ids.set(pattern, ids.size);
    return `${ids.get(pattern)}@${first - origin}`;
  };
  const nextFrom = (from: number) => earliest(union.map((series) => series(from, high)?.first ?? null));
  for (let first = nextFrom(low); first !== null;) {
    const from = first;
    const midnight = from - modulo(from, DAY);
    const bursts = union.map((series) => [...burstsIn(series, from, Math.min(high, midnight + DAY - 1))]);
    const all = bursts.flat();
    const shape = all.map((burst) => `${placeIn(burst)} ${burst.first - midnight} ${burst.size}`).join();
    yield { bursts, shape, first, last: Math.max(...all.map((burst) => burst.last)) };
    first = nextFrom(midnight + DAY);
  }
}

/** The densest series is counted whole. Only the slots of the others are listed. */
function countDay({ bursts, first }: Day): number {
  const [densest = [], ...others] = bursts.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  // Counted from the day's first slot, they are small integers, which a Set takes much faster.
  const offsets = new Set<number>();
  for (const burst of others.flat()) for (const slot of slotsOf(burst)) offsets.add(slot - first);
  const isNew = (offset: number) => !densest.some((burst) => holds(burst, first + offset));
  return sizeOf(densest) + [...offsets].filter(isNew).length;
}

/** How many distinct slots lie in [low, high], and the last of them. */
export function countIn(union: readonly Series[], low: number, high: number): { count: number; last: number | null } {
  const counts = new Map<string, number>();
  let count = 0;
  let last: number | null = null;
  for (const day of daysOf(union, low, high)) {
    const ofDay = counts.get(day.shape) ?? countDay(day);
    counts.set(day.shape, ofDay);
    count += ofDay;
    last = day.last;
  }
  return { count, last };
}

/** The first two slots that lie closer together than `least`, within the first `dayLimit` days that have any. */
export function closePair(
  union: readonly Series[],
  { low, high, least, dayLimit }: { low: number; high: number; least: number; dayLimit: number },
): [number, number] | null {
  const cleared = new Set<string>();
  let previous = Number.NEGATIVE_INFINITY;
  let days = 0;
  for (const { bursts, shape, first, last } of daysOf(union, low, high)) {
    if (first - previous < least) return [previous, first];
    if (!cleared.has(shape)) {
      // Of an evenly spaced burst that is too dense, two slots are proof enough.
      const listed = bursts.flat().flatMap((burst) => slotsOf(burst, 0, Math.min(burst.size, enough(burst, least))));
      spend(listed.length * LISTING);
      const slots = ascending(listed);
      const index = gapsBetween(slots).findIndex((gap) => gap < least);
      if (index >= 0) return [slots[index] ?? first, slots[index + 1] ?? last];
      cleared.add(shape);
    }
    previous = last;
    if (++days >= dayLimit) break;
  }
  return null;
}

const enough = ({ pattern }: Burst, least: number) => (pattern.step && pattern.step < least ? 2 : pattern.size);
