import { invalidAt, quote, type Schedule } from "@belfry/model";
import { refuseTooFrequent } from "./min-interval.ts";
import { kindOf, type Rule, readRule } from "./rule.ts";
import { firstFrom, SEARCH_LIMIT, SEARCH_YEARS } from "./slots/series.ts";
import { endOf, readMoment, startOf } from "./time/instant.ts";
import { type Zone, zoneNamed } from "./time/zone.ts";
import { compileTimetable, type TimetableContext } from "./timetable.ts";

const everFires = ({ series }: Rule, now: number) =>
  firstFrom(series, now) !== null || series(now - SEARCH_LIMIT, now) !== null;

/** Blames the field without which the schedule would fire. */
function refuseNeverFiring(schedule: Schedule, path: string, zone: Zone, anchor: number, now: number): never {
  const { from, until, between } = schedule;
  if (from && until && startOf(readMoment(from), zone) > endOf(readMoment(until), zone)) {
    throw invalidAt(`${path}.until`, `${quote(until)} lies before "from", ${quote(from)}. Swap or correct them.`);
  }
  for (const [key, value, remedy] of [
    ["between", between, "Widen the window or remove it"],
    ["until", until, "Move it later"],
    ["from", from, "Move it earlier"],
  ] as const) {
    if (value !== undefined && everFires(readRule({ ...schedule, [key]: undefined }, zone, anchor), now)) {
      throw invalidAt(
        `${path}.${key}`,
        `${quote(value)} leaves no slot, so this schedule would never fire. ${remedy}.`,
      );
    }
  }
  const kind = kindOf(schedule);
  const reading = `${quote(schedule[kind])} means "${readRule(schedule, zone, anchor).words()}"`;
  throw invalidAt(
    `${path}.${kind}`,
    `${reading}, which never comes within ${SEARCH_YEARS} years. Choose a date that does.`,
  );
}

/** The checks on saving: each schedule fires or once did, and no two slots lie closer than `minInterval`. */
export function refuseUnfit(
  schedules: readonly Schedule[],
  context: TimetableContext,
  options: { now: number; minIntervalMs: number },
): void {
  const now = Math.floor(options.now);
  const { rules } = compileTimetable(schedules, context);
  const dead = rules.findIndex((rule) => !everFires(rule, now));
  const schedule = schedules[dead];
  if (schedule) refuseNeverFiring(schedule, `schedules[${dead}]`, zoneNamed(context.timezone), context.anchor, now);
  const offset = zoneNamed(context.timezone).offsetAt(now);
  refuseTooFrequent(schedules, rules, { now, offset, anchor: context.anchor, least: options.minIntervalMs });
}
