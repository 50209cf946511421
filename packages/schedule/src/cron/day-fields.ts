import type { Dialect } from "@belfry/model";
import type { MonthDay, Weekday } from "../days.ts";
import { FIELDS, readItem, readValue, refuseItem, weekdayField } from "./values.ts";

const SATURDAY = 6;

export function readMonthDays(item: string, dialect: Dialect): MonthDay[] {
  const field = FIELDS.monthDay;
  const [last, before = "0", nearest] = /^L(?:-(\d+))?(W)?$/i.exec(item) ?? [];
  if (last) {
    if (Number(before) > 30) refuseItem(field, item, "L-n takes 0 to 30");
    return [{ date: -1 - Number(before), nearestWeekday: nearest !== undefined }];
  }
  const date = /^(\d+)W$/i.exec(item)?.[1];
  if (date) return [{ date: readValue(field, date, item), nearestWeekday: true }];
  return readItem(field, item, dialect).map((date) => ({ date, nearestWeekday: false }));
}

export function readWeekdays(item: string, dialect: Dialect): Weekday[] {
  const field = weekdayField(dialect);
  const fromSunday = (value: number) => (value - field.min) % 7;
  if (/^L$/i.test(item)) {
    if (dialect !== "quartz")
      refuseItem(field, item, "write SAT, SUN, or a day before the L, as in FRIL for the last Friday");
    return [{ weekday: SATURDAY }];
  }
  const [, day, ordinal] = /^([a-z\d]+)(?:L|#(\d+))$/i.exec(item) ?? [];
  if (!day) return readItem(field, item, dialect).map((value) => ({ weekday: fromSunday(value) }));
  const nth = ordinal === undefined ? -1 : Number(ordinal);
  if (nth === 0 || nth > 5) refuseItem(field, item, "the number after # must be 1 to 5");
  return [{ weekday: fromSunday(readValue(field, day, item)), nth }];
}
