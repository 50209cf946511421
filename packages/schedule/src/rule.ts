import { DAY, invalidAt, parseDuration, SCHEDULE_KINDS, type Schedule, SECOND, within } from "@belfry/model";
import { cronInterval, readCron } from "./cron/cron.ts";
import { acrossOpenings, fromEachOpening } from "./interval.ts";
import { gcd } from "./numbers.ts";
import { leftToStart, readRrule } from "./rrule/rrule.ts";
import { bounded, everyInstant, grid, inside, once, type Series } from "./slots/series.ts";
import { endOf, type Moment, readMoment, startOf, wallOf } from "./time/instant.ts";
import { onWallClock, type WallRule } from "./time/wall-clock.ts";
import { type DailyWindow, isAllDay, openSpans, readWindow } from "./time/window.ts";
import { UTC, type Zone } from "./time/zone.ts";
import { readTimespec } from "./timespec.ts";
import { durationInWords, everyInWords, momentInWords, timeInWords, writtenInWords } from "./words/phrases.ts";

/** One schedule, understood. */
export interface Rule {
  /** Its slots. For a start-up or a fixed delay, the instants at which it may fire. */
  series: Series;
  timing:
    | { by: "wallClock"; wall: Series; wild: boolean; zone: Zone }
    | { by: "elapsedTime"; step: number }
    | { by: "window"; step: number }
    | { by: "finish"; delay: number }
    | { by: "startup" | "instant" };
  /** Any two of its slots are a multiple of this apart, clock changes aside. 0 if there are no two. */
  grain: number;
  words(): string;
  /** Its words already say all that the window does. */
  tellsWindow?: boolean;
  window?: DailyWindow;
}

interface Frame {
  zone: Zone;
  anchor: number;
  from?: Moment;
  until?: Moment;
  window?: DailyWindow;
}

export const kindOf = (schedule: Schedule) => SCHEDULE_KINDS.find((kind) => schedule[kind] !== undefined) ?? "startup";

export const yieldsSlots = ({ timing }: Rule) => timing.by !== "startup" && timing.by !== "finish";

const inWindow = (series: Series, window: DailyWindow | undefined, zone: Zone) =>
  window ? inside(series, openSpans(window, zone)) : series;

function wallRule(rule: WallRule, frame: Frame): Rule {
  const { wild, grain, words, zone = frame.zone } = rule;
  // The window filters wall times, so that a slot which a clock change pushes out of it is not lost.
  const wall = zone === frame.zone ? inWindow(rule.series, frame.window, UTC) : rule.series;
  const series = onWallClock(wall, wild, zone);
  return {
    series: zone === frame.zone ? series : inWindow(series, frame.window, frame.zone),
    timing: { by: "wallClock", wall, wild, zone },
    grain,
    words,
  };
}

function fixedRate(step: number, frame: Frame): Rule {
  const { zone, anchor, from, window } = frame;
  const start = from ? startOf(from, zone) : anchor;
  // A day of elapsed time is not "every day": it moves when the clocks change.
  const words = () => (step === DAY && !window ? "Every 24 hours" : everyInWords(step));
  if (!window) return { series: grid(step, start), timing: { by: "elapsedTime", step }, grain: step, words };
  if (step >= DAY) return { ...wallRule(acrossOpenings(step, window, zone.wallAt(start)), frame), tellsWindow: true };
  const [opens, closes] = [timeInWords(window.opens), timeInWords(window.closes)];
  const hours = isAllDay(window) ? `counted from ${opens}` : `between ${opens} and ${closes}`;
  return {
    series: fromEachOpening(step, window, zone),
    timing: { by: "window", step },
    grain: gcd(step, DAY),
    words: () => (step > window.closes - window.opens ? `Every day at ${opens}` : `${words()} ${hours}`),
    tellsWindow: true,
  };
}

function readKind(schedule: Schedule, frame: Frame): Rule {
  const { cron, timespec, rrule, every, at } = schedule;
  const { zone, window } = frame;
  if (cron !== undefined) {
    const step = cronInterval(cron);
    return step ? fixedRate(step, frame) : wallRule(readCron(cron, schedule.dialect, schedule.days === "both"), frame);
  }
  if (timespec !== undefined) return wallRule(readTimespec(timespec), frame);
  if (rrule !== undefined) return wallRule(readRrule(rrule, frame), frame);
  const grain = 0;
  if (at !== undefined) {
    const moment = readMoment(at);
    const words = () => `Once, on ${momentInWords(wallOf(moment, zone))}`;
    if (moment.offset === undefined) return wallRule({ series: once(moment.wall), wild: false, grain, words }, frame);
    return { series: inWindow(once(startOf(moment, zone)), window, zone), timing: { by: "instant" }, grain, words };
  }
  const series = inWindow(everyInstant, window, zone);
  if (every === undefined) return { series, timing: { by: "startup" }, grain, words: () => "When the server starts" };
  const step = parseDuration(every);
  if (step === 0) throw invalidAt("", "An interval must be longer than 0s.");
  if (!schedule.afterFinish) return fixedRate(step, frame);
  const words = () => `${durationInWords(step)} after each run ends`;
  return { series, timing: { by: "finish", delay: step }, grain: step, words };
}

function frameInWords({ zone, from, until, window }: Frame, { tellsWindow }: Rule): string {
  const narrows = window && !isAllDay(window) && !tellsWindow;
  const hours = narrows ? `, only between ${timeInWords(window.opens)} and ${timeInWords(window.closes)}` : "";
  const dates = [from && `from ${writtenInWords(from, zone)}`, until && `until ${writtenInWords(until, zone)}`]
    .filter(Boolean)
    .join(" ");
  return hours + (dates && `, ${dates}`);
}

export function readRule(schedule: Schedule, zone: Zone, anchor: number): Rule {
  const optional = <Value>(key: "from" | "until" | "between", read: (text: string) => Value) => {
    const text = schedule[key];
    return text === undefined ? undefined : within(key, () => read(text));
  };
  const from = optional("from", readMoment);
  const until = optional("until", readMoment);
  const frame = {
    zone,
    anchor: Math.floor(anchor / SECOND) * SECOND,
    from,
    until,
    window: optional("between", readWindow),
  };
  const rule = within(kindOf(schedule), () => readKind(schedule, frame));
  return {
    window: frame.window,
    ...rule,
    series:
      from || until ? bounded(rule.series, from && startOf(from, zone), until && endOf(until, zone)) : rule.series,
    words: () => rule.words() + frameInWords(frame, rule),
  };
}

/** Whether the moment of saving decides any slot. If not, jobs with equal schedules and zone can share a timetable. */
export function usesAnchor(schedules: readonly Schedule[]): boolean {
  return schedules.some(({ cron, every, afterFinish, rrule, from, between }) => {
    if (from !== undefined || afterFinish) return false;
    if (rrule !== undefined) return leftToStart(rrule) !== undefined;
    const step = every === undefined ? cronInterval(cron ?? "") : parseDuration(every);
    return step !== undefined && (between === undefined || step > DAY);
  });
}
