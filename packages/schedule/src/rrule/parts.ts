import { didYouMean, invalidAt, quote } from "@belfry/model";
import { byPlace, type Weekday } from "../days.ts";
import { type Moment, readMoment } from "../time/instant.ts";

const FREQUENCIES = ["SECONDLY", "MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY"] as const;
export type Frequency = (typeof FREQUENCIES)[number];

const DAY_CODES = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];

/** The parts of an RFC 5545 recurrence rule. Negative numbers count from the end. */
export interface RuleParts {
  frequency: Frequency;
  interval: number;
  count?: number;
  until?: Moment;
  /** 0 is Sunday. */
  weekStart: number;
  seconds?: number[];
  minutes?: number[];
  hours?: number[];
  weekdays?: Weekday[];
  monthDays?: number[];
  yearDays?: number[];
  weeks?: number[];
  months?: number[];
  positions?: number[];
}

const NAMES =
  "FREQ INTERVAL COUNT UNTIL WKST BYSECOND BYMINUTE BYHOUR BYDAY BYMONTHDAY BYYEARDAY BYWEEKNO BYMONTH BYSETPOS".split(
    " ",
  );

const refuse = (name: string, value: string, remedy: string) =>
  invalidAt("", `${name} has ${quote(value)}: ${remedy}.`);

/** Reads `20270416`, `20270416T103000` or `20270416T103000Z`. */
export function readCompactMoment(text: string): Moment {
  const [match, year, month, date, hour, minute, second, utc = ""] =
    /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z)?)?$/i.exec(text.trim()) ?? [];
  if (!match)
    throw invalidAt(
      "",
      `${quote(text)} is not an iCalendar time. Write 20270416, 20270416T103000 or 20270416T103000Z.`,
    );
  return readMoment(`${year}-${month}-${date}${hour ? `T${hour}:${minute}:${second}${utc}` : ""}`);
}

function readNumber(name: string, text: string, min: number, max: number): number {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max && (value !== 0 || min === 0)) return value;
  throw refuse(name, text, min < 0 ? `use 1 to ${max}, or -1 to ${min} from the end` : `use ${min} to ${max}`);
}

function readDayCode(name: string, code: string): number {
  if (!DAY_CODES.includes(code)) throw refuse(name, code, "use MO, TU, WE, TH, FR, SA or SU");
  return DAY_CODES.indexOf(code);
}

function readWeekday(item: string): Weekday {
  const nth = /^[+-]?\d+/.exec(item)?.[0] ?? "";
  const weekday = readDayCode("BYDAY", item.slice(nth.length));
  return nth ? { weekday, nth: readNumber("BYDAY", nth, -53, 53) } : { weekday };
}

function splitParts(text: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const part of text.toUpperCase().split(";")) {
    if (!part.trim()) continue;
    const [name = "", value, ...rest] = part.split("=").map((side) => side.trim());
    if (!NAMES.includes(name)) {
      throw invalidAt(
        "",
        `${quote(name)} is not a part of a rule.${didYouMean(name, NAMES) || ` Use ${NAMES.join(", ")}.`}`,
      );
    }
    if (!value || rest.length > 0) throw invalidAt("", `Write ${quote(part)} as ${name}=value, with ; between parts.`);
    if (values.has(name)) throw invalidAt("", `${name} stands twice in the rule. Keep one.`);
    values.set(name, value);
  }
  return values;
}

/** The combinations that RFC 5545 forbids. Libraries differ on what to make of them. */
function refuseForbidden({ frequency, count, until, weekdays, monthDays, yearDays, weeks }: RuleParts): void {
  const notWith = (part: string) =>
    invalidAt("", `${part} cannot be used with FREQ=${frequency}. Remove it, or change FREQ.`);
  if (count && until) throw invalidAt("", "A rule takes COUNT or UNTIL, not both. Remove one.");
  if (weeks && frequency !== "YEARLY") throw notWith("BYWEEKNO");
  if (monthDays && frequency === "WEEKLY") throw notWith("BYMONTHDAY");
  if (yearDays && ["DAILY", "WEEKLY", "MONTHLY"].includes(frequency)) throw notWith("BYYEARDAY");
  if (!weekdays?.some(({ nth }) => nth)) return;
  if (frequency !== "MONTHLY" && frequency !== "YEARLY") throw notWith("A number in BYDAY");
  if (weeks) throw invalidAt("", "A number in BYDAY cannot be used with BYWEEKNO. Remove one.");
}

export function readParts(text: string): RuleParts {
  const values = splitParts(text);
  const part = <Value>(name: string, read: (text: string) => Value) => {
    const value = values.get(name);
    return value === undefined ? undefined : read(value);
  };
  const items = (list: string) => list.split(",").map((item) => item.trim());
  const numbers = (name: string, min: number, max: number) =>
    part(name, (list) =>
      [...new Set(items(list).map((item) => readNumber(name, item, min, max)))].sort(
        min < 0 ? byPlace : (a, b) => a - b,
      ),
    );
  const frequency = FREQUENCIES.find((known) => known === values.get("FREQ"));
  if (!frequency) throw refuse("FREQ", values.get("FREQ") ?? "", `use one of ${FREQUENCIES.join(", ")}`);
  const parts = {
    frequency,
    interval: part("INTERVAL", (value) => readNumber("INTERVAL", value, 1, 1_000_000)) ?? 1,
    count: part("COUNT", (value) => readNumber("COUNT", value, 1, 1_000_000_000)),
    until: part("UNTIL", readCompactMoment),
    weekStart: part("WKST", (code) => readDayCode("WKST", code)) ?? 1,
    seconds: numbers("BYSECOND", 0, 59),
    minutes: numbers("BYMINUTE", 0, 59),
    hours: numbers("BYHOUR", 0, 23),
    weekdays: part("BYDAY", (list) => items(list).map(readWeekday)),
    monthDays: numbers("BYMONTHDAY", -31, 31),
    yearDays: numbers("BYYEARDAY", -366, 366),
    weeks: numbers("BYWEEKNO", -53, 53),
    months: numbers("BYMONTH", 1, 12),
    positions: numbers("BYSETPOS", -366, 366),
  };
  refuseForbidden(parts);
  return parts;
}
