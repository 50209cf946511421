import { DAY, HOUR, MINUTE } from "@belfry/model";
import type { Range } from "../ui/scrubber.tsx";

/** The load is summed over each step, and a view moves by whole steps. */
export const ZOOMS = {
  hour: { label: "Hour", spanMs: HOUR, stepMs: MINUTE },
  hours: { label: "6 hours", spanMs: 6 * HOUR, stepMs: 5 * MINUTE },
  day: { label: "Day", spanMs: DAY, stepMs: 15 * MINUTE },
  week: { label: "Week", spanMs: 7 * DAY, stepMs: HOUR },
  month: { label: "Month", spanMs: 30 * DAY, stepMs: 6 * HOUR },
};
export type Zoom = keyof typeof ZOOMS;

export function viewAround(middle: number, zoom: Zoom): Range {
  const { spanMs, stepMs } = ZOOMS[zoom];
  const from = Math.round(middle / stepMs) * stepMs - spanMs / 2;
  return { from, until: from + spanMs };
}

/** The first of the longest stretches ahead that have the least load. `runs` are the equal parts of `view`. */
export function quietestAhead(runs: number[], view: Range, now: number): (Range & { runs: number }) | undefined {
  const stepMs = (view.until - view.from) / runs.length;
  const first = Math.max(0, Math.ceil((now - view.from) / stepMs));
  const least = Math.min(...runs.slice(first));
  let best: Range | undefined;
  for (let part = first, start = first; part < runs.length; part++) {
    if (runs[part] !== least) start = part + 1;
    else if (!best || part + 1 - start > best.until - best.from) best = { from: start, until: part + 1 };
  }
  return best && { from: view.from + best.from * stepMs, until: view.from + best.until * stepMs, runs: least };
}
