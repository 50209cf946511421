export const modulo = (value: number, size: number) => ((value % size) + size) % size;

export const ascending = (values: Iterable<number>) => [...new Set(values)].sort((a, b) => a - b);

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const gapsBetween = (values: readonly number[]) => values.slice(1).map((value, i) => value - (values[i] ?? 0));

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The first whole number in [low, high) that passes `test`, or `high`. Once one passes, all later ones must. */
export function firstPassing(low: number, high: number, test: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function earliest(instants: readonly (number | null)[]): number | null {
  return instants.reduce(
    (best, instant) => (instant !== null && (best === null || instant < best) ? instant : best),
    null,
  );
}
