import type { Dialect } from "@belfry/model";
import { DAY_SETS, DAYS, type Day, nameOfDays, type PlainSchedule, USUAL } from "./plain-schedule.ts";

type Options = Pick<PlainSchedule, "kind"> & Partial<PlainSchedule>;

const two = (digits: string) => digits.padStart(2, "0");
const dayNamed = (name = "") => DAYS.find((day) => day === name);

function fromTimespec(text: string): Options | undefined {
  const [match, from, until, minutes, date = ""] =
    /^(?:(\d\d?:\d\d)(?:-(\d\d?:\d\d))?)?(?:@(\d+))?(?:\/(\w+))?$/.exec(text) ?? [];
  if (!match) return undefined;
  const padded = (time: string) => time.padStart(5, "0");
  const days = Object.entries(DAY_SETS).find(([name]) => name === date)?.[1] ?? DAYS.filter((day) => day === date);
  if (minutes && days.length > 0) {
    const repeat = { kind: "repeat", minutes: Number(minutes), days } as const;
    return from && until
      ? { ...repeat, allDay: false, from: padded(from), until: padded(until) }
      : from
        ? undefined
        : repeat;
  }
  if (!from || until || minutes) return undefined;
  if (days.length > 0) return { kind: "daily", time: padded(from), days };
  const [, nth, name] = /^(\d+)([a-z]*)$/.exec(date) ?? [];
  const of = name ? dayNamed(name) : "day";
  return nth && of ? { kind: "monthly", time: padded(from), nth: Number(nth), of } : undefined;
}

/** `sunday` is the number that the dialect gives it. */
function cronDay(word = "", sunday: number): Day | undefined {
  const number = /^[0-7]$/.test(word) ? Number(word) - sunday : -1;
  return number < 0 ? dayNamed(word) : DAYS[(number + 6) % 7];
}

function cronDays(field: string, sunday: number): Day[] | undefined {
  if (field === "*") return [...DAYS];
  const days = new Set<Day>();
  for (const item of field.split(",")) {
    const ends = item.split("-");
    const [first, last] = [ends[0], ends.at(-1)].map((word) => cronDay(word, sunday));
    // 0-7 is the whole week, though both its ends are Sunday.
    if (!first || !last || ends.length > 2 || (ends.length === 2 && first === last)) return undefined;
    const fortnight = [...DAYS, ...DAYS].slice(DAYS.indexOf(first));
    for (const day of fortnight.slice(0, fortnight.indexOf(last) + 1)) days.add(day);
  }
  return DAYS.filter((day) => days.has(day));
}

/** Minutes between the slots of a cron line that steps evenly through the day. */
function cronStep(minute: string, hour: string): number | undefined {
  const stepOf = (field: string, whole: number) => {
    const step = field === "*" ? 1 : Number(/^\*\/(\d+)$/.exec(field)?.[1]);
    return whole % step === 0 ? step : 0;
  };
  return (minute === "0" ? stepOf(hour, 24) * 60 : hour === "*" && stepOf(minute, 60)) || undefined;
}

function fromCron(text: string, dialect: Dialect | undefined): Options | undefined {
  const fields = text.replaceAll("?", "*").split(/\s+/);
  const hasSeconds = dialect ? dialect !== "unix" : fields.length === 6;
  if (hasSeconds && fields.shift() !== "0") return undefined;
  const [minute = "", hour = "", date = "", month, weekday = ""] = fields;
  // Without a dialect, those that start with seconds disagree about a weekday's number.
  if (fields.length !== 5 || month !== "*" || (hasSeconds && !dialect && /(^|[,-])\d/.test(weekday))) return undefined;
  const sunday = dialect === "quartz" ? 1 : 0;
  const days = date === "*" ? cronDays(weekday, sunday) : undefined;
  const minutes = cronStep(minute, hour);
  if (minutes) return days && nameOfDays(days) !== undefined ? { kind: "repeat", minutes, days } : undefined;
  if (!/^\d+ \d+$/.test(`${minute} ${hour}`)) return undefined;
  const time = `${two(hour)}:${two(minute)}`;
  if (days) return { kind: "daily", time, days };
  if (weekday === "*" && /^(l|[1-9]\d?)$/.test(date)) return { kind: "monthly", time, nth: Number(date) || 0 };
  const [, word, nth = 0] = /^(\w+?)(?:l|#([1-5]))$/.exec(weekday) ?? [];
  const of = cronDay(word, sunday);
  return of && date === "*" ? { kind: "monthly", time, nth: Number(nth), of } : undefined;
}

function fromWords(text: string): Options | undefined {
  if (text === "startup") return { kind: "startup" };
  if (/^\d{4}-\d\d-\d\dt\d\d:\d\d$/.test(text)) return { kind: "once", at: text.toUpperCase() };
  const [, amount, unit] = /^every (\d+)([smhd])$/.exec(text) ?? [];
  return amount ? { kind: "interval", amount, unit: unit as PlainSchedule["unit"] } : undefined;
}

/** The options that mean the same as a schedule's text, if there are any. */
export function readPlain(typed: string, dialect?: Dialect): PlainSchedule | undefined {
  const text = typed.trim().toLowerCase();
  const options = fromWords(text) ?? fromTimespec(text) ?? fromCron(text, dialect);
  return options && { ...USUAL, ...options };
}
