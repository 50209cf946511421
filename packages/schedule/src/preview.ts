import { type Preview, type Schedule, toInstant } from "@belfry/model";
import type { Exceptions } from "./calendar/calendar.ts";
import { describeClockChange } from "./clock-change.ts";
import { earliest } from "./numbers.ts";
import { withLimitedEffort } from "./slots/effort.ts";
import { zoneNamed } from "./time/zone.ts";
import { compileTimetable, type Timetable } from "./timetable.ts";

interface Question {
  schedules: readonly Schedule[];
  timezone: string;
  after: number;
  count: number;
  /** When the schedules were saved. Default: at `after`. */
  anchor?: number;
}

/** The runs that would follow `after` if runs took no time. */
export function previewRuns(timetable: Timetable, after: number, count: number): string[] {
  const following = (instant: number) => earliest([timetable.nextRun(instant), timetable.afterFinish(instant)]);
  return withLimitedEffort(() => {
    const next: string[] = [];
    for (let slot = following(after); slot !== null; slot = next.length < count ? following(slot) : null) {
      next.push(toInstant(slot));
    }
    return next;
  });
}

export function previewSchedules(
  { schedules, timezone, after, count, anchor = after }: Question,
  calendars: ReadonlyMap<string, Exceptions>,
): Preview {
  const timetable = compileTimetable(schedules, { timezone, anchor, calendars });
  const next = previewRuns(timetable, after, count);
  const clockChange = () => describeClockChange(timetable.rules, zoneNamed(timezone), Math.floor(after));
  return {
    next,
    description: timetable.description,
    clockChange: next.length > 0 ? withLimitedEffort(clockChange) : null,
  };
}
