import { formatDuration, invalidAt, type Schedule } from "@belfry/model";
import { memoize } from "./memoize.ts";
import { gcd, modulo } from "./numbers.ts";
import { kindOf, type Rule, readRule, yieldsSlots } from "./rule.ts";
import { firstFrom, SEARCH_LIMIT, skippingEmpty } from "./slots/series.ts";
import { closePair } from "./slots/union.ts";
import { fixedZone } from "./time/zone.ts";
import { momentInWords } from "./words/phrases.ts";

interface Check {
  now: number;
  anchor: number;
  /** The zone's offset, held still: a daily job is not too frequent because one day has 23 hours. */
  offset: number;
  least: number;
}

/** How many days with slots are searched for two that lie too close: for a daily job, up to the next leap day. */
const DAYS_COMPARED = 1461;

/** Proves by arithmetic, where it can, that no two slots lie too close. That spares nearly all jobs the search. */
function provenApart(rules: readonly Rule[], { now, least }: Check): boolean {
  const live = rules.flatMap(({ series, grain }) => {
    const slot = firstFrom(series, now);
    return slot === null ? [] : { slot, grain };
  });
  return live.every((a) =>
    live.every((b) => {
      const grain = gcd(a.grain, b.grain);
      if (grain === 0) return a.slot === b.slot || Math.abs(a.slot - b.slot) >= least;
      const apart = modulo(a.slot - b.slot, grain);
      return Math.min(apart || grain, grain - apart) >= least;
    }),
  );
}

/** The jobs of one bundle often have the same schedules, and are then searched once. */
const search = memoize(1000, (question: string) => {
  const [schedules, check]: [Schedule[], Check] = JSON.parse(question);
  const { now, anchor, offset, least } = check;
  const rules = schedules.map((schedule) => readRule(schedule, fixedZone(offset), anchor)).filter(yieldsSlots);
  if (provenApart(rules, check)) return { pair: null };
  const union = rules.map(({ series }) => skippingEmpty(series));
  return { pair: closePair(union, { low: now, high: now + SEARCH_LIMIT, least, dayLimit: DAYS_COMPARED }) };
});

/** `rules` are the `schedules`, already read. */
export function refuseTooFrequent(schedules: readonly Schedule[], rules: readonly Rule[], check: Check): void {
  const refusal = (path: string, finding: string) => {
    const setting = `the server's minInterval is ${formatDuration(check.least)}`;
    return invalidAt(path, `${finding}, but ${setting}. Space the slots out, or lower that setting.`);
  };
  const refuseClosePair = (suspects: readonly Schedule[], path: string) => {
    const { pair } = search(JSON.stringify([suspects, check]));
    if (!pair) return;
    const [slot, next] = pair;
    throw refusal(path, `Slots lie ${formatDuration(next - slot)} apart, as on ${momentInWords(slot + check.offset)}`);
  };
  schedules.forEach((schedule, index) => {
    const rule = rules[index];
    if (!rule?.grain || rule.grain >= check.least || firstFrom(rule.series, check.now) === null) return;
    const path = `schedules[${index}].${kindOf(schedule)}`;
    if (rule.timing.by === "finish") throw refusal(path, `The delay is ${formatDuration(rule.timing.delay)}`);
    refuseClosePair([schedule], path);
  });
  if (schedules.length > 1) refuseClosePair(schedules, "schedules");
}
