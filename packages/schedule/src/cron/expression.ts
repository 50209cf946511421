import { type Dialect, invalidAt, plural, quote } from "@belfry/model";
import { type DayRule, tidyDays } from "../days.ts";
import { memoize } from "../memoize.ts";
import { ascending } from "../numbers.ts";
import type { Times } from "../slots/pattern.ts";
import { readMonthDays, readWeekdays } from "./day-fields.ts";
import { FIELDS, readItem } from "./values.ts";

/** What a cron expression means. Expressions that pick the same values have equal meanings. */
export interface CronMeaning {
  times: Times;
  days: DayRule;
  wild: boolean;
}

const FROM_MINUTE = "minute, hour, day of the month, month, weekday";

const LAYOUTS: Record<Dialect, { counts: number[]; order: string }> = {
  unix: { counts: [5], order: FROM_MINUTE },
  seconds: { counts: [6], order: `second, ${FROM_MINUTE}` },
  quartz: { counts: [6, 7], order: `second, ${FROM_MINUTE}, optional year` },
  hornbill: { counts: [5, 6], order: "second, minute, hour, day of the month, month, optional weekday" },
};

export const splitFields = (text: string) => text.split(/\s+/).filter(Boolean);

export const takesFields = (dialect: Dialect, count: number) => LAYOUTS[dialect].counts.includes(count);

/** The fields from the second on, with `*` for each `?` that may stand for it. */
function fieldsOf(text: string, dialect: Dialect): string[] {
  const fields = splitFields(text);
  if (!takesFields(dialect, fields.length)) {
    const { counts, order } = LAYOUTS[dialect];
    const found = plural(fields.length, "field");
    throw invalidAt(
      "",
      `${quote(text)} has ${found}, but the ${dialect} dialect takes ${counts.join(" or ")}: ${order}.`,
    );
  }
  if (dialect === "unix") fields.unshift("0");
  return fields.map((field, index) => {
    const isDayField = index === 3 || index === 5;
    return isDayField || dialect === "hornbill" ? field.replace(/(?<=^|,)\?/g, "*") : field;
  });
}

/** Whether a day that matches only one of the two day fields is enough. */
function eitherDaySuffices(monthDay: string, weekday: string, dialect: Dialect): boolean {
  if (dialect === "quartz" && monthDay !== "*" && weekday !== "*") {
    throw invalidAt(
      "",
      `Quartz takes a day of the month (${quote(monthDay)}) or a weekday (${quote(weekday)}), not both. ` +
        'Write ? for one of them, or set "days: both" if both must match.',
    );
  }
  const star = dialect === "hornbill" ? /(^|,)\*/ : /^\*/;
  return !star.test(monthDay) && !star.test(weekday);
}

/** Expressions differ far more often than their fields do, and share these lists. */
const valuesOf = memoize(4000, (key: string): readonly number[] => {
  const [field, dialect, list] = key.split(" ") as [keyof typeof FIELDS, Dialect, string];
  return ascending(list.split(",").flatMap((item) => readItem(FIELDS[field], item, dialect)));
});

export function readExpression(text: string, dialect: Dialect, bothDays: boolean): CronMeaning {
  const [second = "", minute = "", hour = "", monthDay = "", month = "", weekday = "*", year = "*"] = fieldsOf(
    text,
    dialect,
  );
  const values = (field: keyof typeof FIELDS, list: string) => valuesOf(`${field} ${dialect} ${list}`);
  return {
    times: {
      seconds: values("second", second),
      minutes: values("minute", minute),
      hours: values("hour", hour),
    },
    days: tidyDays({
      monthDays: monthDay === "*" ? undefined : monthDay.split(",").flatMap((item) => readMonthDays(item, dialect)),
      months: values("month", month),
      weekdays: weekday === "*" ? undefined : weekday.split(",").flatMap((item) => readWeekdays(item, dialect)),
      years: year === "*" ? undefined : values("year", year),
      either: !bothDays && eitherDaySuffices(monthDay, weekday, dialect),
    }),
    wild: minute.startsWith("*") || hour.startsWith("*"),
  };
}
