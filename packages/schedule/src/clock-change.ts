import { DAY } from "@belfry/model";
import { earliest } from "./numbers.ts";
import type { Rule } from "./rule.ts";
import { firstFrom, grid } from "./slots/series.ts";
import { touchedBy } from "./time/wall-clock.ts";
import type { ClockChange, Zone } from "./time/zone.ts";
import { dateInWords, durationInWords, timeInWords } from "./words/phrases.ts";

const LOOK_AHEAD = 5 * 366 * DAY;

/** An interval fires as its window opens, so it is moved by a change that skips or repeats the opening. */
function effectOnOpening({ series, window }: Rule, change: ClockChange): string | undefined {
  const opening = window && touchedBy(change, grid(DAY, window.opens))?.first;
  if (opening === undefined) return undefined;
  const skipped = change.after > change.before;
  const slot = skipped ? change.at : opening - change.before;
  if (!series(slot, slot)) return undefined;
  const when = skipped ? `at ${timeInWords(change.at + change.after)}` : "in the first pass";
  return `The ${timeInWords(opening)} window opens ${when}.`;
}

function effectOn(rule: Rule, change: ClockChange, after: number): string | undefined {
  const { timing, series } = rule;
  const { at, before } = change;
  const shift = change.after - before;
  if (timing.by === "elapsedTime") {
    const spansChange = series(after - timing.step, at - 1) && firstFrom(series, at) !== null;
    if (!spansChange || shift % timing.step === 0) return undefined;
    const moved = `${durationInWords(Math.abs(shift))} ${shift > 0 ? "later" : "earlier"}`;
    return `The interval counts elapsed time, so from then on its slots come ${moved} by the clock.`;
  }
  if (timing.by === "finish") return effectOnOpening(rule, change);
  if (timing.by === "window") {
    const runsAcross = series(at - timing.step, at - 1) && series(at, at + timing.step - 1);
    const pace = runsAcross && "The interval counts elapsed time, and keeps its pace through the change.";
    return [effectOnOpening(rule, change), pace].filter(Boolean).join(" ");
  }
  if (timing.by !== "wallClock") return undefined;
  const touched = touchedBy(change, timing.wall);
  if (!touched) return undefined;
  const [first, last] = [timeInWords(touched.first), timeInWords(touched.last)];
  const slots = touched.size === 1 ? `The ${first} slot` : `The slots from ${first} to ${last}`;
  const verb = (plain: string) => (touched.size === 1 ? `${plain}s` : plain);
  if (shift > 0 && timing.wild) {
    const isLive = series(after - DAY, at) && firstFrom(series, at) !== null;
    return isLive ? `${slots} ${touched.size === 1 ? "does" : "do"} not occur that day.` : undefined;
  }
  const slot = shift > 0 ? at : touched.first - before;
  if (!series(slot, slot)) return undefined;
  if (shift > 0) return `${slots} ${verb("run")} once, at ${timeInWords(at + change.after)}.`;
  return `${slots} ${verb("run")} ${timing.wild ? "twice, once in each pass" : "once, in the first pass"}.`;
}

function firstEffect(rule: Rule, jobZone: Zone, after: number): { at: number; heading: string; effect: string } | null {
  const zone = rule.timing.by === "wallClock" ? rule.timing.zone : jobZone;
  const end = after + LOOK_AHEAD;
  for (let change = zone.changeIn(after + 1, end); change; change = zone.changeIn(change.at + 1, end)) {
    const effect = effectOn(rule, change, after);
    if (!effect) continue;
    const [from, to] = [change.at + change.before, change.at + change.after];
    const move = `go ${to > from ? "forward" : "back"} from ${timeInWords(from)} to ${timeInWords(to)}`;
    return { at: change.at, heading: `On ${dateInWords(from)} the clocks in ${zone.name} ${move}.`, effect };
  }
  return null;
}

/** What the next clock change that touches any of these rules does to them. */
export function describeClockChange(rules: readonly Rule[], zone: Zone, after: number): string | null {
  const found = rules.flatMap((rule) => firstEffect(rule, zone, after) ?? []);
  const soonest = earliest(found.map(({ at }) => at));
  const sentences = found.filter(({ at }) => at === soonest).flatMap(({ heading, effect }) => [heading, effect]);
  return [...new Set(sentences)].join(" ") || null;
}
