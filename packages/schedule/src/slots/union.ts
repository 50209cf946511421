import { DAY } from "@belfry/model";
import { ascending, earliest, gapsBetween, modulo } from "../numbers.ts";
import { type Burst, holds, slotsOf } from "./burst.ts";
import type { Pattern } from "./pattern.ts";
import { burstsIn, type Series } from "./series.ts";

/** Bursts that lie alike within their days have the same `shape`, so that work done on one holds for the others. */
type ShapedBurst = Burst & { shape: string };

interface Day {
  bursts: ShapedBurst[];
  first: number;
  last: number;
}

const shapeOf = (bursts: readonly ShapedBurst[]) => bursts.map(({ shape }) => shape).join();

/** The UTC days on which any of the series has a slot in [low, high]. */
function* daysOf(union: readonly Series[], low: number, high: number): Generator<Day> {
  const ids = new Map<Pattern, number>();
  const placeIn = ({ pattern, origin, first }: Burst) => {
    if (pattern.step) return `/${pattern.step}`;
    if (!ids.has(pattern)) ids.set(pattern, ids.size);
    return `${ids.get(pattern)}@${first - origin}`;
  };
  const nextFrom = (from: number) => earliest(union.map((series) => series(from, high)?.first ?? null));
  for (let first = nextFrom(low); first !== null; ) {
    const from = first;
    const midnight = from - modulo(from, DAY);
    const bursts = union
      .flatMap((series) => [...burstsIn(series, from, Math.min(high, midnight + DAY - 1))])
      .map((burst) => ({ ...burst, shape: `${placeIn(burst)} ${burst.first - midnight} ${burst.size}` }));
    yield { bursts, first, last: Math.max(...bursts.map((burst) => burst.last)) };
    first = nextFrom(midnight + DAY);
  }
}

/** How many slots of a burst lie in none of the others. */
function countOwn(burst: Burst, others: readonly Burst[]): number {
  if (others.length === 0) return burst.size;
  const { pattern, origin, first, size } = burst;
  const start = pattern.countBefore(first - origin);
  let count = 0;
  for (let index = start; index < start + size; index++) {
    const slot = origin + pattern.at(index);
    if (!others.some((other) => holds(other, slot))) count++;
  }
  return count;
}

/** How many distinct slots lie in [low, high], and the last of them. */
export function countIn(union: readonly Series[], low: number, high: number): { count: number; last: number | null } {
  const counts = new Map<string, number>();
  const remembered = (bursts: readonly ShapedBurst[], count: () => number, scope: string) => {
    const key = scope + shapeOf(bursts);
    const answer = counts.get(key) ?? count();
    counts.set(key, answer);
    return answer;
  };
  // The largest burst is counted whole, and each smaller one adds what the larger ones lack.
  const countDay = (bursts: readonly ShapedBurst[]) =>
    bursts
      .toSorted((a, b) => b.size - a.size)
      .reduce((sum, burst, index, bySize) => {
        const larger = bySize.slice(0, index).filter(({ first, last }) => first <= burst.last && burst.first <= last);
        return sum + remembered([burst, ...larger], () => countOwn(burst, larger), "burst");
      }, 0);

  let count = 0;
  let last: number | null = null;
  for (const day of daysOf(union, low, high)) {
    count += remembered(day.bursts, () => countDay(day.bursts), "day");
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
  for (const { bursts, first, last } of daysOf(union, low, high)) {
    if (first - previous < least) return [previous, first];
    const shape = shapeOf(bursts);
    if (!cleared.has(shape)) {
      // Of an evenly spaced burst that is too dense, two slots are proof enough.
      const slots = ascending(bursts.flatMap((burst) => slotsOf(burst, 0, Math.min(burst.size, enough(burst, least)))));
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
