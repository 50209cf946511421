import { type Job, Refusal, type Schedule, SECOND } from "@belfry/model";
import { checkTimezone, compileTimetable, refuseUnfit } from "@belfry/schedule";
import type { Draft } from "./draft.ts";

/** What the engine would refuse on saving is found here, so that one job cannot block the others. */
export class Fitness {
  readonly #verdicts = new Map<string, "fit" | "ended" | Refusal>();

  constructor(private readonly now: number) {}

  /** The job as the engine accepts it. A schedule that cannot be read is refused. */
  of(job: Job, timezone: string, draft: Draft): Job {
    const key = JSON.stringify([timezone, job.schedules]);
    const verdict = this.#verdicts.get(key) ?? this.#judge(job.schedules, timezone);
    this.#verdicts.set(key, verdict);
    if (verdict === "ended") draft.note("warning", "Its period is over, so it has no next run. Change or remove it.");
    if (!(verdict instanceof Refusal)) return job;
    draft.disable(`Its schedule was left out. ${verdict.message}`);
    return { ...job, schedules: [] };
  }

  #judge(schedules: Schedule[], timezone: string): "fit" | "ended" | Refusal {
    const { now } = this;
    const context = { timezone, anchor: now, calendars: new Map() };
    checkTimezone(timezone);
    const timetable = compileTimetable(schedules, context);
    // The common case: one expression is never too dense, so it is enough that it fires.
    if (schedules.length === 1 && schedules[0]?.dialect === "unix" && timetable.nextRun(now) !== null) return "fit";
    try {
      refuseUnfit(schedules, context, { now, minIntervalMs: SECOND });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    const canEnd = schedules.length > 0 && schedules.every(({ startup, until }) => !startup || until);
    const goesOn = !canEnd || (timetable.nextRun(now) ?? timetable.afterFinish(now)) !== null;
    return goesOn || timetable.firesAtStartup(now) ? "fit" : "ended";
  }
}
