import { DAY, HOUR, MINUTE, SECOND } from "@belfry/model";
import { gapsBetween, range } from "../numbers.ts";
import { combined, type Times } from "../slots/pattern.ts";
import { everyInWords, inRuns, joined, timeInWords, twoDigits } from "./phrases.ts";

const LISTED_TIMES = 6;

/** `count` times of day, `step` apart. */
export function describeSteps(first: number, step: number, count: number): string {
  if (count <= 2) return `At ${joined(range(0, count - 1).map((index) => timeInWords(first + index * step)))}`;
  const every = everyInWords(step);
  if (step * count === DAY && first === 0) return every;
  if (step * count === DAY && first < step && HOUR % step === 0 && step >= 15 * MINUTE) {
    const marks = range(0, HOUR / step - 1).map((index) => timeInWords(first + index * step).slice(2));
    if (first % MINUTE === 0) return `${every} at ${joined(marks)}`;
  }
  return `${every} from ${timeInWords(first)} to ${timeInWords(first + (count - 1) * step)}`;
}

/** The one distance between all neighbouring times, if there is one. */
function commonStep({ hours, minutes, seconds }: Times): number | undefined {
  const steps = new Set<number>();
  let finerSpread = 0;
  for (const [values, unit] of [
    [seconds, SECOND],
    [minutes, MINUTE],
    [hours, HOUR],
  ] as const) {
    for (const gap of gapsBetween(values)) steps.add(gap * unit - finerSpread);
    finerSpread += ((values.at(-1) ?? 0) - (values[0] ?? 0)) * unit;
  }
  return steps.size === 1 ? [...steps][0] : undefined;
}

/** "minute 5", "minutes 0 to 10 and 30". */
export function numbered(unit: string, values: readonly number[]): string {
  return `${unit}${values.length > 1 ? "s" : ""} ${joined(inRuns(values, String))}`;
}

/** "from 00:00 to 02:59 and from 22:00 to 23:59"; empty for all hours. */
export function hoursInWords(hours: readonly number[]): string {
  if (hours.length === 24) return "";
  const starts = hours.filter((hour) => !hours.includes((hour + 23) % 24));
  if (starts.length > 3) return `in ${numbered("hour", hours)}`;
  const endOfRun = (hour: number): number => (hours.includes((hour + 1) % 24) ? endOfRun((hour + 1) % 24) : hour);
  return joined(starts.map((start) => `from ${twoDigits(start)}:00 to ${twoDigits(endOfRun(start))}:59`));
}

/** What happens within each hour, where the day as a whole has no even step. */
function withinHour({ minutes, seconds }: Times): string {
  const hour = { hours: [0], minutes, seconds };
  const step = commonStep(hour);
  const times = combined(hour);
  if (step && step * times.size === HOUR && times.at(0) === 0) return everyInWords(step);
  const ofMinutes = `${minutes.length === 60 ? "every minute" : `${numbered("minute", minutes)} of every hour`}`;
  if (seconds.length === 60) return `Every second in ${ofMinutes}`;
  return seconds.length === 1 && seconds[0] === 0
    ? `At ${ofMinutes}`
    : `At ${numbered("second", seconds)} of ${ofMinutes}`;
}

export function describeTimes(times: Times): string {
  const all = combined(times);
  const step = commonStep(times);
  const isEveryMinute = step === MINUTE && all.size * step === DAY;
  if (step && all.size > 3 && !isEveryMinute) return describeSteps(all.at(0), step, all.size);
  if (all.size <= LISTED_TIMES)
    return `At ${joined(range(0, all.size - 1).map((index) => timeInWords(all.at(index))))}`;
  const hours = hoursInWords(times.hours);
  const within = withinHour(times);
  return hours.startsWith("in ") ? `${within.replace(/ of every hour$/, "")} ${hours}` : `${within} ${hours}`.trim();
}

const isSetTimes = (times: string) => /^At \d/.test(times);

/** Joins the words for times of day and those for days into a sentence. */
export function withDays(times: string, days: string): string {
  if (!days.startsWith("on ") && isSetTimes(times)) return `Every day ${days} a${times.slice(1)}`.replace("  ", " ");
  if (!days) return times;
  if (/^on [A-Z]\w+ to /.test(days)) return `${times}, ${days.slice("on ".length)}`;
  return `${times}${isSetTimes(times) || !times.includes(" from ") ? "" : ","} ${days}`;
}
