import { type Preview, type Schedule, toInstant } from "@belfry/model";
import type { Exceptions } from "./calendar/calendar.ts";
import { describeClockChange } from "./clock-change.ts";
import { earliest } from "./numbers.ts";
import { withLimitedEffort } from "./slots/effort.ts";
import { zoneNamed } from "./time/zone.ts";
import { compileTimetable } from "./timetable.ts";

/** What would happen if the schedules were saved at `after` and runs took no time. */
export function previewSchedules(
  {
    schedules,
    timezone,
    after,
    count,
  }: { schedules: readonly Schedule[]; timezone: string; after: number; count: number },
  calendars: ReadonlyMap<string, Exceptions>,
): Preview {
  const timetable = compileTimetable(schedules, { timezone, anchor: after, calendars });
  const following = (instant: number) => earliest([timetable.nextRun(instant), timetable.afterFinish(instant)]);
  return withLimitedEffort(() => {
    const next: string[] = [];
    for (let slot = following(after); slot !== null; slot = next.length < count ? following(slot) : null) {
      next.push(toInstant(slot));
    }
    return {
      next,
      description: timetable.description,
      clockChange:
        next.length > 0 ? describeClockChange(timetable.rules, zoneNamed(timezone), Math.floor(after)) : null,
    };
  });
}
