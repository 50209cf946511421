import { DAY } from "@belfry/model";
import { ascending, earliest, gapsBetween, modulo } from "../numbers.ts";
import { type Burst, holds, slotsOf } from "./burst.ts";
import type { Pattern } from "./pattern.ts";
import { burstsIn, type Series } from "./series.ts";

interface Day {
  bursts: Burst[];
  first: number;
  last: number;
  /** Equal for days whose slots lie alike, so that work done on one holds for the others. */
  shape: string;
}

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
    const bursts = union.flatMap((series) => [...burstsIn(series, from, Math.min(high, midnight + DAY - 1))]);
    const shape = bursts.map((burst) => `${placeIn(burst)} ${burst.first - midnight} ${burst.size}`).join();
    yield { bursts, first, last: Math.max(...bursts.map((burst) => burst.last)), shape };
    first = nextFrom(midnight + DAY);
  }
}

/** Only the smaller bursts are walked: the largest is counted whole. */
function countDistinct(bursts: readonly Burst[]): number {
  const [largest, ...others] = bursts.toSorted((a, b) => b.size - a.size);
  if (!largest) return 0;
  const overlapping = others.filter((burst) => bursts.some((other) => other !== burst && overlap(burst, other)));
  const apart = others.filter((burst) => !overlapping.includes(burst));
  const shared = new Set(overlapping.flatMap((burst) => slotsOf(burst).filter((slot) => !holds(largest, slot))));
  return apart.reduce((count, burst) => count + burst.size, largest.size + shared.size);
}

const overlap = (a: Burst, b: Burst) => a.first <= b.last && b.first <= a.last;

/** How many distinct slots lie in [low, high], and the last of them. */
export function countIn(union: readonly Series[], low: number, high: number): { count: number; last: number | null } {
  const counts = new Map<string, number>();
  let count = 0;
  let last: number | null = null;
  for (const day of daysOf(union, low, high)) {
    const onDay = counts.get(day.shape) ?? countDistinct(day.bursts);
    counts.set(day.shape, onDay);
    count += onDay;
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
  for (const { bursts, first, last, shape } of daysOf(union, low, high)) {
    if (first - previous < least) return [previous, first];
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
