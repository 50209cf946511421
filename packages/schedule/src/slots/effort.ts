import { invalidAt } from "@belfry/model";

/** About six searches through 100 years that find nothing. A step is a day, month or exception looked at. */
const STEP_LIMIT = 250_000;

/** Listing a slot, or passing over a day, costs this much of a step. */
export const LISTING = 0.25;

// Searches are synchronous and do not nest their limits, so one counter serves them all.
let stepsLeft = Number.POSITIVE_INFINITY;

export function spend(steps = 1): void {
  stepsLeft -= steps;
  if (stepsLeft >= 0) return;
  throw invalidAt(
    "schedules",
    `Searching these takes over ${STEP_LIMIT.toLocaleString("en")} steps, which is the limit. ` +
      "Remove those that hardly ever fire or are always excepted, split them among jobs, or preview fewer slots.",
  );
}

/** For previews and the checks on saving. The slots of a saved job are searched without it, so none is ever dropped. */
export function withLimitedEffort<Result>(search: () => Result): Result {
  stepsLeft = STEP_LIMIT;
  try {
    return search();
  } finally {
    stepsLeft = Number.POSITIVE_INFINITY;
  }
}
