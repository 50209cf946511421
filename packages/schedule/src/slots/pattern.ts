import { DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import { firstPassing, gapsBetween, gcd } from "../numbers.ts";

/** Ascending offsets in milliseconds, which can be indexed and counted without being listed. */
export interface Pattern {
  readonly size: number;
  /** Set when the offsets are evenly spaced. */
  readonly step?: number;
  at(index: number): number;
  countBefore(offset: number): number;
}

export function evenlySpaced(step: number, size = Number.POSITIVE_INFINITY): Pattern {
  return {
    size,
    step,
    at: (index) => index * step,
    countBefore: (offset) => Math.min(size, Math.max(0, Math.ceil(offset / step))),
  };
}

function indexed(size: number, at: (index: number) => number): Pattern {
  return { size, at, countBefore: (offset) => firstPassing(0, size, (index) => at(index) >= offset) };
}

export const listed = (offsets: readonly number[]) => indexed(offsets.length, (index) => offsets[index] ?? 0);

/** Every combination of these is a time of day. Each list is ascending. */
export interface Times {
  hours: readonly number[];
  minutes: readonly number[];
  seconds: readonly number[];
}

export function combined({ hours, minutes, seconds }: Times): Pattern {
  const perHour = minutes.length * seconds.length;
  return indexed(
    hours.length * perHour,
    (index) =>
      (hours[Math.floor(index / perHour)] ?? 0) * HOUR +
      (minutes[Math.floor((index % perHour) / seconds.length)] ?? 0) * MINUTE +
      (seconds[index % seconds.length] ?? 0) * SECOND,
  );
}

/** The largest length that divides the distance between any two of these times, repeated daily. */
export function grainOf({ hours, minutes, seconds }: Times): number {
  const gaps = (values: readonly number[], unit: number) => gapsBetween(values).map((gap) => gap * unit);
  return [...gaps(hours, HOUR), ...gaps(minutes, MINUTE), ...gaps(seconds, SECOND)].reduce(gcd, DAY);
}
