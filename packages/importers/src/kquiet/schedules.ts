import { formatDuration, invalidAt, quote, type Schedule, SECOND } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";
import type { Property } from "./properties.ts";
import { flag, wholeNumber } from "./values.ts";

export type JobKeys = (field: string) => Property | undefined;

/** The interval, and the run at start-up with which it begins. */
export function schedulesOf(get: JobKeys, job: Draft): Schedule[] {
  const [start, end, interval, afterExec] = ["start", "end", "interval", "scheduleAfterExec"].map(get);
  const between = windowOf(get, job);
  const bounds = {
    ...(start && { from: start.value.toUpperCase() }),
    ...(end && { until: end.value.toUpperCase() }),
    ...(between && { between }),
  };
  const delay = afterExec && flag(afterExec) && { afterFinish: true };
  if (!interval) {
    job.disable("It has no interval, so it was never scheduled. Give it a schedule.");
    return [];
  }
  const every = formatDuration(wholeNumber(interval) * SECOND);
  if (!delay) job.note("info", "A restart adds a run, as before, but no longer starts the count of the interval anew.");
  return [
    { every, ...delay, ...bounds },
    { startup: true, ...bounds },
  ];
}

function windowOf(get: JobKeys, job: Draft): string | undefined {
  const [start, end] = [get("dailyStart"), get("dailyEnd")];
  if (!start || !end) {
    if (start ?? end) job.disable("It has only one of dailyStart and dailyEnd. Give its schedules a window.");
    return undefined;
  }
  const [opens, closes] = [timeOfDay(start), timeOfDay(end)];
  if (opens === closes) return undefined;
  job.note(
    "warning",
    "The daily window now holds for every run, as the manual says. The original kept it only for the first.",
    {
      line: start.line,
    },
  );
  return `${opens}-${closes}`;
}

function timeOfDay({ key, value }: Property): string {
  const [, hour, minute, second = "00"] = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?$/.exec(value) ?? [];
  if (!hour) throw invalidAt(key, `${quote(value)} is not a time of day. Write it as 15:00:00.`);
  return `${hour.padStart(2, "0")}:${minute}:${second}`;
}
