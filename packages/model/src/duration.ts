import { Refusal } from "./refusal.ts";
import { quote } from "./wording.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const LONGEST = 100 * 365 * DAY;

const UNITS: [spelling: RegExp, ms: number][] = [
  [/^(ms|msecs?|millis|milliseconds?)$/i, 1],
  [/^(s|secs?|seconds?)$/i, SECOND],
  [/^(m|mins?|minutes?)$/i, MINUTE],
  [/^(h|hrs?|hours?)$/i, HOUR],
  [/^(d|days?)$/i, DAY],
  [/^(w|wks?|weeks?)$/i, 7 * DAY],
];

/** Reads `90s`, `1h30m`, `1.5h`, `40d` or `2 minutes` as milliseconds. A day is 24 hours. */
export function parseDuration(text: string): number {
  const refuse = (why: string) => new Refusal("invalid", `${quote(text)} is not a duration: ${why}.`);
  const part = /(\d+(?:\.\d+)?)\s*([a-z]+)(?:(?:\s*,)?(?:\s*and)?\s*(?=\d))?/iy;
  const trimmed = text.trim();
  let total = 0;
  let previousUnit = Number.POSITIVE_INFINITY;
  do {
    const [, amount, spelling] = part.exec(trimmed) ?? [];
    if (!amount || !spelling) throw refuse("write a number and a unit, such as 90s, 1h30m, 40d or 2 minutes");
    if (spelling === "M") throw refuse("M could mean minutes or months; write m for minutes");
    const unit = UNITS.find(([pattern]) => pattern.test(spelling))?.[1];
    if (!unit) throw refuse("the units are ms, s, m, h, d and w; months and years have no fixed length");
    if (unit >= previousUnit) throw refuse("write each unit once, the largest first");
    previousUnit = unit;
    total += Number(amount) * unit;
  } while (part.lastIndex < trimmed.length);
  if (total > LONGEST) throw refuse("the longest is 36500d");
  return Math.round(total);
}

export function parsePositiveDuration(text: string): number {
  const ms = parseDuration(text);
  if (ms === 0) throw new Refusal("invalid", `${quote(text)} is no time at all: give a duration above zero.`);
  return ms;
}

/** The shortest exact spelling that `parseDuration` reads back: `1h30m`. */
export function formatDuration(ms: number): string {
  let rest = Math.round(ms);
  let text = "";
  for (const [suffix, unit] of Object.entries({ d: DAY, h: HOUR, m: MINUTE, s: SECOND, ms: 1 })) {
    if (rest >= unit) text += `${Math.floor(rest / unit)}${suffix}`;
    rest %= unit;
  }
  return text || "0s";
}

/** An instant as Belfry writes it. Apart from the schemas, so that `belfry next` loads none. */
export function toInstant(epochMs: number): string;
export function toInstant(epochMs: number | null): string | null;
export function toInstant(epochMs: number | null): string | null {
  return epochMs === null ? null : new Date(epochMs).toISOString();
}
