import { DAY, invalidAt, plural, quote, SECOND } from "@belfry/model";
import { memoize } from "../memoize.ts";
import { gcd } from "../numbers.ts";
import { grainOf } from "../slots/pattern.ts";
import { bounded, limited, type Series } from "../slots/series.ts";
import { dayOf } from "../time/dates.ts";
import { type Moment, wallOf } from "../time/instant.ts";
import type { WallRule } from "../time/wall-clock.ts";
import { isZoneName, UTC, type Zone, zoneNamed } from "../time/zone.ts";
import { dateInWords, writtenInWords } from "../words/phrases.ts";
import { describeRecurrence } from "../words/recurrence.ts";
import { expand } from "./expand.ts";
import { type RuleParts, readCompactMoment, readParts } from "./parts.ts";
import { CLOCK_UNITS, type Recurrence, recurrenceOf, takesDayFromStart } from "./recurrence.ts";

const DTSTART = /(?:^|\s)DTSTART(?:;VALUE=DATE(?:-TIME)?)?(?:;TZID="?([^:;\s"]+)"?(?:;VALUE=DATE-TIME)?)?:(\S*)/i;

/** Jobs with the same rule share its lists of times, which can be long. */
const expanded = memoize(200, (recurrence: string) => expand(JSON.parse(recurrence)));

/** The wall times of a recurrence up to its COUNT or UNTIL. COUNT counts from `first`, which is also a lower bound. */
export function occurrences(recurrence: Recurrence, zone: Zone, first: number | undefined): Series {
  const { count, until } = recurrence.parts;
  const series = expanded(JSON.stringify(recurrence));
  if (count) return limited(series, first ?? recurrence.start, count);
  return bounded(series, first, until && (until.dateOnly ? until.wall + DAY - 1 : wallOf(until, zone)));
}

function zoneOfStart(start: Moment | undefined, tzid: string | undefined, jobZone: Zone): Zone {
  if (tzid && !isZoneName(tzid))
    throw invalidAt("", `TZID has ${quote(tzid)}: use an IANA name, such as Europe/Berlin.`);
  const name = start?.offset === 0 ? UTC.name : tzid;
  return name === undefined || name === jobZone.name ? jobZone : zoneNamed(name);
}

function readLines(text: string): { parts: RuleParts; tzid?: string; startText?: string } {
  const [, tzid, startText] = DTSTART.exec(text) ?? [];
  const rule = text
    .replace(DTSTART, "")
    .trim()
    .replace(/^RRULE:/i, "");
  if (!rule.includes(":")) return { parts: readParts(rule), tzid, startText };
  const remedy = 'Write one RRULE, with at most a DTSTART; for EXDATE use "except", for RDATE a schedule with "at".';
  throw invalidAt("", `${quote(text)} is not one recurrence rule. ${remedy}`);
}

/** What a rule without a DTSTART leaves to the day on which it starts, if anything. */
export function leftToStart(text: string): string | undefined {
  const { parts, startText } = readLines(text);
  if (startText !== undefined) return undefined;
  const unit = CLOCK_UNITS[parts.frequency];
  if (takesDayFromStart(parts)) return "the day on which it fires";
  if (unit ? DAY % (unit * parts.interval) !== 0 : parts.interval > 1) return "where INTERVAL counts from";
  return parts.count ? "where COUNT counts from" : undefined;
}

/** A rule starts at its DTSTART, else at `from`, else at the midnight before the anchor. */
export function readRrule(text: string, frame: { zone: Zone; anchor: number; from?: Moment }): WallRule {
  const { parts, tzid, startText } = readLines(text);
  const ownStart = startText === undefined ? undefined : readCompactMoment(startText);
  const zone = zoneOfStart(ownStart, tzid, frame.zone);
  const given = ownStart ?? frame.from;
  const start = given && Math.floor(wallOf(given, zone) / SECOND) * SECOND;
  const saved = zone.wallAt(frame.anchor);
  const recurrence = recurrenceOf(parts, start ?? dayOf(saved) * DAY);
  const unit = CLOCK_UNITS[parts.frequency];
  const { count, until } = parts;
  return {
    series: occurrences(recurrence, zone, start ?? (count ? saved + 1 : undefined)),
    wild: unit !== undefined,
    grain: gcd(grainOf(recurrence.times), unit ? unit * parts.interval : DAY),
    zone,
    words: () =>
      [
        describeRecurrence(recurrence) + (zone === frame.zone ? "" : ` (${zone.name})`),
        count && (["once", "twice"][count - 1] ?? plural(count, "time")),
        ownStart && `starting ${writtenInWords(ownStart, zone)}`,
        !given && leftToStart(text) && `if it starts on ${dateInWords(saved)}`,
        until && `until ${writtenInWords(until, zone)}`,
      ]
        .filter(Boolean)
        .join(", "),
  };
}
