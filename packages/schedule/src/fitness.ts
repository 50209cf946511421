import { invalidAt, quote, type Schedule, toInstant } from "@belfry/model";
import { refuseCrowded } from "./crowding.ts";
import { refuseTooFrequent } from "./min-interval.ts";
import { leftToStart } from "./rrule/rrule.ts";
import { kindOf, type Rule, readRule } from "./rule.ts";
import { withLimitedEffort } from "./slots/effort.ts";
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

/** The day of saving is no part of the document: an edit, or an export to another server, would move such a rule. */
function refuseUnstarted({ rrule, from }: Schedule, index: number, today: number): void {
  const open = rrule !== undefined && from === undefined && leftToStart(rrule);
  if (!open) return;
  const remedy = `Add "from", such as ${toInstant(today).slice(0, 10)}, or a DTSTART.`;
  throw invalidAt(`schedules[${index}].rrule`, `${quote(rrule)} needs a start, which decides ${open}. ${remedy}`);
}

/** The checks on saving: each schedule fires or once did, and no two slots lie closer than `minInterval`. */
export function refuseUnfit(
  schedules: readonly Schedule[],
  context: TimetableContext,
  options: { now: number; minIntervalMs: number },
): void {
  const now = Math.floor(options.now);
  const timetable = compileTimetable(schedules, context);
  const { rules } = timetable;
  const zone = zoneNamed(context.timezone);
  for (const [index, schedule] of schedules.entries()) refuseUnstarted(schedule, index, zone.wallAt(now));
  const dead = withLimitedEffort(() => rules.findIndex((rule) => !everFires(rule, now)));
  const schedule = schedules[dead];
  if (schedule) refuseNeverFiring(schedule, `schedules[${dead}]`, zone, context.anchor, now);
  withLimitedEffort(() => {
    refuseCrowded(rules, now);
    const check = { now, offset: zone.offsetAt(now), anchor: context.anchor, least: options.minIntervalMs };
    refuseTooFrequent(schedules, rules, check);
    // What is too costly to find here would hold up the scheduler later.
    timetable.nextRun(now);
    timetable.afterFinish(now);
  });
}
