import { type Dialect, invalidAt, quote } from "@belfry/model";
import { CronExpressionParser } from "cron-parser";
import { memoize } from "../memoize.ts";
import { range } from "../numbers.ts";
import { indexOfName, MONTHS, WEEKDAYS } from "../time/dates.ts";

export interface Field {
  label: string;
  min: number;
  max: number;
  /** After how many values a range wraps. Years do not. */
  cycle?: number;
  /** The first name stands for `min`. */
  names?: readonly string[];
}

export const FIELDS = {
  second: { label: "second", min: 0, max: 59, cycle: 60 },
  minute: { label: "minute", min: 0, max: 59, cycle: 60 },
  hour: { label: "hour", min: 0, max: 23, cycle: 24 },
  monthDay: { label: "day of the month", min: 1, max: 31, cycle: 31 },
  month: { label: "month", min: 1, max: 12, cycle: 12, names: MONTHS },
  year: { label: "year", min: 1970, max: 2199 },
} satisfies Record<string, Field>;

export function weekdayField(dialect: Dialect): Field {
  const [min, max] = dialect === "quartz" ? [1, 7] : [0, dialect === "hornbill" ? 6 : 7];
  return { label: "weekday", min, max, cycle: 7, names: WEEKDAYS };
}

export function refuseItem(field: Field, item: string, remedy: string): never {
  throw invalidAt("", `The ${field.label} field has ${quote(item)}: ${remedy}.`);
}

function allowedIn({ min, max, names }: Field): string {
  const short = (name = "") => name.slice(0, 3).toUpperCase();
  return `${min} to ${max}${names ? ` or ${short(names[0])} to ${short(names.at(-1))}` : ""}`;
}

/** One number or name out of `item`. */
export function readValue(field: Field, text: string, item: string): number {
  const value = /^\d+$/.test(text) ? Number(text) : field.min + indexOfName(field.names ?? [], text);
  return value >= field.min && value <= field.max ? value : refuseItem(field, item, `use ${allowedIn(field)}`);
}

/** cron-parser expands a range and its step. It is handed them from 0, because it knows no wrapping ranges. */
const expand = memoize(
  4000,
  (steps: string): readonly number[] =>
    CronExpressionParser.parse(`${steps} * * * * *`, { tz: "UTC" }).fields.second.values,
);

function stepsThrough(length: number, step: number): readonly number[] {
  if (step > length) return [0];
  // Only a range of years is longer than any field that cron-parser has.
  return length > FIELDS.second.max ? range(0, length).filter((n) => n % step === 0) : expand(`0-${length}/${step}`);
}

const ITEM = /^(?:(\*)|([a-z\d]+)(?:-([a-z\d]+))?)(?:\/(\d+))?$/i;

/** The values of one item of a list: `*`, `a` or `a-b`, with or without a `/step`. */
export function readItem(field: Field, item: string, dialect: Dialect): number[] {
  const [match, , startText, endText, stepText] =
    ITEM.exec(dialect === "quartz" ? item.replace(/^\//, "*/") : item) ?? [];
  if (!match) refuseItem(field, item, `use ${allowedIn(field)}, a range such as a-b, a step such as */n, or *`);
  const step = Number(stepText ?? 1);
  if (step < 1) refuseItem(field, item, "a step must be at least 1");
  if (dialect === "quartz" && !endText && step > field.max) refuseItem(field, item, `a step must be 1 to ${field.max}`);
  const start = startText ? readValue(field, startText, item) : field.min;
  if (startText && !endText && !stepText) return [start];
  const end = endText ? readValue(field, endText, item) : field.max;
  const { min, cycle } = field;
  if (cycle === undefined && end < start) refuseItem(field, item, "write the earlier year first");
  const wrap = end < start ? (cycle ?? 0) : 0;
  return stepsThrough(end + wrap - start, step).map((n) => (wrap ? min + ((start + n - min) % wrap) : start + n));
}
