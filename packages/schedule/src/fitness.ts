import { formatDuration, invalidAt, quote, type Schedule, SECOND } from "@belfry/model";
import { kindOf, type Rule, readRule, yieldsSlots } from "./rule.ts";
import { firstFrom, SEARCH_LIMIT, SEARCH_YEARS, skippingEmpty } from "./slots/series.ts";
import { closePair } from "./slots/union.ts";
import { endOf, readMoment, startOf } from "./time/instant.ts";
import { Zone, zoneNamed } from "./time/zone.ts";
import { compileTimetable, type TimetableContext } from "./timetable.ts";
import { momentInWords } from "./words/phrases.ts";

/** How many days with slots are searched for two that lie too close. */
const DAYS_COMPARED = 400;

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

/** Only an interval or a written instant can put a slot between two whole seconds. */
function keepsToWholeSeconds({ series, spacing }: Rule, now: number): boolean {
  return (firstFrom(series, now) ?? 0) % SECOND === 0 && (spacing % SECOND || 0) === 0;
}

function refuseTooFrequent(
  schedules: readonly Schedule[],
  rules: Rule[],
  context: TimetableContext,
  now: number,
  least: number,
) {
  const refuse = (path: string, finding: string) =>
    invalidAt(
      path,
      `${finding}, but the server's minInterval is ${formatDuration(least)}. Space the slots out, or lower that setting.`,
    );
  const searchFor = (suspects: readonly Schedule[], path: string) => {
    // Clock changes are left out: a daily job is not too frequent because one day has 23 hours.
    const offset = zoneNamed(context.timezone).offsetAt(now);
    const zone = new Zone(context.timezone, () => offset);
    const union = suspects.map((schedule) => readRule(schedule, zone, context.anchor)).filter(yieldsSlots);
    const search = { low: now, high: now + SEARCH_LIMIT, least, dayLimit: DAYS_COMPARED };
    const pair = closePair(
      union.map(({ series }) => skippingEmpty(series)),
      search,
    );
    if (pair)
      throw refuse(
        path,
        `Slots lie ${formatDuration(pair[1] - pair[0])} apart, as on ${momentInWords(pair[0] + offset)}`,
      );
  };

  schedules.forEach((schedule, index) => {
    const rule = rules[index];
    if (!rule || rule.spacing >= least || firstFrom(rule.series, now) === null) return;
    const path = `schedules[${index}].${kindOf(schedule)}`;
    if (rule.timing.by === "finish") throw refuse(path, `The delay is ${formatDuration(rule.timing.delay)}`);
    searchFor([schedule], path);
  });
  const timed = rules.filter(yieldsSlots);
  if (timed.length < 2 || (least <= SECOND && timed.every((rule) => keepsToWholeSeconds(rule, now)))) return;
  searchFor(schedules, "schedules");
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
  refuseTooFrequent(schedules, rules, context, now, options.minIntervalMs);
}
