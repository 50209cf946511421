import { DAY, formatDuration, HOUR, MINUTE, SECOND } from "@belfry/model";

const formats = new Map<string, Intl.DateTimeFormat>();

function partsOf(epochMs: number, timeZone: string) {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      weekday: "short",
      year: "numeric",
      month: "short",
      day: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      second: "2-digit",
      hourCycle: "h23",
    });
  formats.set(timeZone, format);
  const parts = Object.fromEntries(format.formatToParts(epochMs).map(({ type, value }) => [type, value]));
  return {
    day: `${parts.weekday} ${parts.day} ${parts.month}`,
    year: parts.year,
    time: `${parts.hour}:${parts.minute}:${parts.second}`,
  };
}

/** `14:05:09` */
export const formatClock = (epochMs: number, zone: string) => partsOf(epochMs, zone).time;

/** `2027-01-04`, which is how Swedish writes a date. */
export const formatDate = (epochMs: number, timeZone: string) =>
  new Date(epochMs).toLocaleDateString("sv", { timeZone });

/** `Mon 4 Jan 2027, 14:05:09` */
export function formatInFull(epochMs: number, zone: string): string {
  const { day, year, time } = partsOf(epochMs, zone);
  return `${day} ${year}, ${time}`;
}

/** `Today 14:05:09`, `Mon 4 Jan 14:05`: the year only if it is another, the seconds only if there are any. */
export function formatNear(epochMs: number, zone: string, now: number): string {
  const { day, year, time } = partsOf(epochMs, zone);
  const today = partsOf(now, zone);
  const date = year !== today.year ? `${day} ${year}` : day === today.day ? "Today" : day;
  return `${date} ${time.replace(/:00$/, "")}`;
}

/** A length of time in its two largest units: `2h 5m`, `1.4s`, `12ms`. */
export function formatSpan(ms: number): string {
  if (ms < SECOND) return `${Math.max(0, Math.round(ms))}ms`;
  if (ms < 10 * SECOND) return `${Math.floor(ms / 100) / 10}s`;
  const step = ms >= DAY ? HOUR : ms >= HOUR ? MINUTE : SECOND;
  return formatDuration(ms - (ms % step)).replace(/(?<=[a-z])(?=\d)/, " ");
}

export function formatCountdown(msAhead: number): string {
  return msAhead > 0 ? `in ${formatSpan(Math.ceil(msAhead / SECOND) * SECOND)}` : "now";
}
