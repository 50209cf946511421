import type { Json } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";

const DAY_FIRST = /^(?<day>\d\d?)[/.-](?<month>\d\d?)[/.-](?<year>\d{4})(?: (?<time>\d\d:\d\d(?::\d\d)?))?$/;

/** Guesses as the original does: a date, a number, true or false, and else text. */
export function guessed(written: string, job: Draft): Json {
  const value = written.trim();
  if (value === '""') return "";
  const date = isoDate(value);
  if (date) {
    job.note("info", `${value} is read with the day first, and passed as ${date}.`);
    return date;
  }
  if (/^[-+]?(\d+|\d*\.\d+)$/.test(value)) {
    if (value.replace(/^[-+0.]+|\./g, "").length <= 15) return Number(value);
    job.note("warning", "A number has too many digits to be kept exactly, and is passed as text.");
  }
  return /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : job.text(written, "parameter");
}

function isoDate(value: string): string | undefined {
  const { day, month, year, time } = DAY_FIRST.exec(value)?.groups ?? {};
  if (!day || !month) return undefined;
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const exists = new Date(date).getUTCDate() === Number(day);
  return exists ? date + (time ? `T${time}` : "") : undefined;
}
