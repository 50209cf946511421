import { invalidAt, quote } from "@belfry/model";
import { memoize } from "../memoize.ts";
import { readCompactMoment } from "../rrule/parts.ts";
import { occurrences } from "../rrule/rrule.ts";
import { delayed, latestIn, once } from "../slots/series.ts";
import { fixedZone, isZoneName, offsetIn, Zone, zoneNamed } from "../time/zone.ts";
import { type Component, named, onlyValue, requiredValue, valuesOf } from "./components.ts";
import { readRepetitions } from "./repetition.ts";

function readOffset(observance: Component, name: string): number {
  const { text } = requiredValue(observance, name);
  if (/^[+-]([01]\d|2[0-3])([0-5]\d){1,2}$/.test(text)) return offsetIn(text);
  throw invalidAt("", `${name.toUpperCase()} has ${quote(text)}: write an offset such as +0100.`);
}

/** A zone that the file defines itself, as Outlook does with "W. Europe Standard Time". */
function definedZone(name: string, [, , children]: Component): Zone {
  const onsets = named(children, "standard", "daylight")
    .flatMap((observance) => {
      const [before, after] = [readOffset(observance, "tzoffsetfrom"), readOffset(observance, "tzoffsetto")];
      const onset = readCompactMoment(requiredValue(observance, "dtstart").text);
      const start = onset.wall;
      const listed = [start, ...valuesOf(observance, "rdate").map(({ text }) => readCompactMoment(text).wall)];
      const repeated = readRepetitions(observance, onset).map((rule) => occurrences(rule, fixedZone(before), start));
      const first = start - before;
      return [...listed.map(once), ...repeated].map((wall) => ({
        series: delayed(wall, -before),
        first,
        before,
        after,
      }));
    })
    .sort((a, b) => a.first - b.first);
  const initial = onsets[0]?.before;
  if (initial === undefined)
    throw invalidAt("", `The zone ${quote(name)} has no STANDARD part. Export the file again.`);
  return new Zone(name, (instant) => {
    let latest = { at: Number.NEGATIVE_INFINITY, offset: initial };
    for (const { series, first, after } of onsets) {
      const [at] = latestIn(series, Math.max(first, latest.at), instant, 1);
      if (at !== undefined) latest = { at, offset: after };
    }
    return latest.offset;
  });
}

/** Finds the zone of a TZID. An IANA name wins over the file's own rules for it, which may be out of date. */
export function zonesOf(components: readonly Component[]): (tzid: string) => Zone {
  return memoize(1000, (tzid: string) => {
    if (isZoneName(tzid)) return zoneNamed(tzid);
    const definition = named(components, "vtimezone").find((zone) => onlyValue(zone, "tzid")?.text === tzid);
    if (definition) return definedZone(tzid, definition);
    throw invalidAt("", `The zone ${quote(tzid)} is not defined in the file. Use an IANA name, such as Europe/Berlin.`);
  });
}
