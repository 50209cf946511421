import type { SavedJob } from "@belfry/model";
import { compileTimetable, type Exceptions, type Timetable, usesAnchor } from "@belfry/schedule";
import { Recent } from "./recent.ts";

/** Jobs with equal schedules share one timetable, and so its memory of the last answer. */
export class Timetables {
  private readonly shared = new Recent<string, Timetable>();

  constructor(readonly calendars: ReadonlyMap<string, Exceptions>) {}

  of({ schedules, timezone }: Pick<SavedJob, "schedules" | "timezone">, anchor: number): Timetable {
    const key = JSON.stringify([schedules, timezone, usesAnchor(schedules) ? anchor : 0]);
    const { calendars } = this;
    return this.shared.get(key) ?? this.shared.set(key, compileTimetable(schedules, { timezone, anchor, calendars }));
  }

  forgetUnused(): void {
    this.shared.turn();
  }
}
