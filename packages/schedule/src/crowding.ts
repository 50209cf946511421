import { DAY, invalidAt } from "@belfry/model";
import { type Rule, yieldsSlots } from "./rule.ts";
import { burstsIn, firstFrom } from "./slots/series.ts";
import { sizeOf } from "./slots/union.ts";

/** Counting a stretch of missed slots lists those of all but a job's densest schedule. */
const FURTHER_SLOTS_A_DAY = 100_000;

export function refuseCrowded(rules: readonly Rule[], now: number): void {
  if (rules.length < 2) return;
  const daily = rules.filter(yieldsSlots).map(({ series }) => {
    const first = firstFrom(series, now);
    if (first === null) return 0;
    // The first day may be cut short by the present or by `from`.
    const second = firstFrom(series, first + DAY) ?? first;
    return Math.max(...[first, second].map((start) => sizeOf([...burstsIn(series, start, start + DAY - 1)])));
  });
  const further = daily.reduce((sum, size) => sum + size, 0) - Math.max(0, ...daily);
  if (further <= FURTHER_SLOTS_A_DAY) return;
  const [found, limit] = [further, FURTHER_SLOTS_A_DAY].map((count) => count.toLocaleString("en"));
  const finding = `Besides the densest, these have ${found} slots a day, and the limit is ${limit}.`;
  throw invalidAt("schedules", `${finding} Merge those that overlap, or split them among several jobs.`);
}
