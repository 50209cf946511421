import { invalidAt, quote } from "@belfry/model";

/** The value of a flag that counts something. */
export function wholeNumber(flag: string, text: string, most = Number.MAX_SAFE_INTEGER): number {
  if (!/^\d+$/.test(text)) throw invalidAt(flag, `Expected a number, but found ${quote(text)}.`);
  const value = Number(text);
  if (value >= 1 && value <= most) return value;
  throw invalidAt(flag, `${text} is out of range: it must be ${value < 1 ? "at least 1" : `at most ${most}`}.`);
}
