import { Refusal } from "./refusal.ts";
import { quote } from "./wording.ts";

export function badCursor(cursor: string): Refusal {
  return new Refusal("invalid", `cursor: ${quote(cursor)} did not come from this list. Leave it out to start over.`);
}

/** For lists that run from a high number down. */
export function numberBefore(cursor: string | undefined): number {
  if (cursor === undefined) return Number.MAX_SAFE_INTEGER;
  if (!/^\d{1,15}$/.test(cursor)) throw badCursor(cursor);
  return Number(cursor);
}

/** For lists that run upwards. */
export function numberAfter(cursor: string | undefined): number {
  return cursor === undefined ? 0 : numberBefore(cursor);
}

/** Cuts rows that were read with one to spare into a page, and the cursor of the next if there is one. */
export function splitPage<Row>(rows: readonly Row[], limit: number, cursorOf: (last: Row) => string) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), cursor: last === undefined ? null : cursorOf(last) };
}
