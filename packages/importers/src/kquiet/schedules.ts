import { DAY, formatDuration, invalidAt, quote, type Schedule, SECOND } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";
import type { Property } from "./properties.ts";
import { flag, wholeNumber } from "./values.ts";

export type JobKeys = (field: string) => Property | undefined;

/** The interval, and the run at start-up with which it begins. */
export function schedulesOf(get: JobKeys, job: Draft): Schedule[] {
  const [start, end, interval, afterExec] = ["start", "end", "interval", "scheduleAfterExec"].map(get);
  const window = windowOf(get, job);
  const bounds = {
    ...(start && { from: start.value }),
    ...(end && { until: end.value }),
    ...(window && { between: window.between }),
  };
  if (!interval) {
    job.disable("It has no interval, so it was never scheduled. Give it a schedule.");
    return [];
  }
  const intervalMs = wholeNumber(interval) * SECOND;
  // Such a delay gives one run at each opening. Counted from the import, it could miss the first.
  const isOncePerWindow = window && intervalMs > window.lengthMs && intervalMs + window.lengthMs <= DAY;
  const isDelay = afterExec && flag(afterExec) && !isOncePerWindow;
  if (!isOncePerWindow) {
    const count = isDelay ? "Until then, the delay counts from the import" : "That no longer restarts the count";
    job.note("info", `It also runs when Belfry starts, as it did when the scheduler started. ${count}.`);
  }
  return [
    { every: formatDuration(intervalMs), ...(isDelay && { afterFinish: true }), ...bounds },
    { startup: true, ...bounds },
  ];
}

function windowOf(get: JobKeys, job: Draft): { between: string; lengthMs: number } | undefined {
  const [start, end] = [get("dailyStart"), get("dailyEnd")];
  if (!start || !end) {
    if (start ?? end) job.disable("It has only one of dailyStart and dailyEnd. Give its schedules a window.");
    return undefined;
  }
  const [opens, closes] = [timeOfDay(start), timeOfDay(end)];
  if (opens === closes) return undefined;
  const change =
    "The daily window now holds for every run, as the manual says. The original kept it only for the first.";
  job.note("warning", change, { line: start.line });
  const ms = (time: string) => Date.parse(`1970-01-01T${time}Z`);
  return { between: `${opens}-${closes}`, lengthMs: (ms(closes) - ms(opens) + DAY) % DAY };
}

function timeOfDay({ key, value }: Property): string {
  const [, hour, minute, second = "00"] = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?$/.exec(value) ?? [];
  if (!hour) throw invalidAt(key, `${quote(value)} is not a time of day. Write it as 15:00:00.`);
  return `${hour.padStart(2, "0")}:${minute}:${second}`;
}
