import { DAY } from "@belfry/model";
import { moved } from "../slots/burst.ts";
import { once, type Series } from "../slots/series.ts";
import type { ClockChange, Zone } from "./zone.ts";

/** A schedule that is read off the wall clock. */
export interface WallRule {
  /** Its slots, as wall times. */
  series: Series;
  /** A wild rule fires whenever the clock shows a match. A fixed one fires once for each match. */
  wild: boolean;
  /** Any two of its slots are a multiple of this apart. */
  grain: number;
  /** Set if the rule names a zone of its own. */
  zone?: Zone;
  words(): string;
}

/** The first of the wall times that a clock change skips or repeats. */
export function touchedBy({ at, before, after }: ClockChange, wall: Series) {
  return wall(at + Math.min(before, after), at + Math.max(before, after) - 1);
}

/** Turns wall times into instants. This is the one rule for clock changes. */
export function onWallClock(wall: Series, wild: boolean, zone: Zone): Series {
  return (low, high) => {
    for (let from = low; from <= high;) {
      const offset = zone.offsetAt(from);
      let wallFrom = from + offset;
      const recent = wild ? null : zone.changeIn(from - DAY, from);
      if (recent && recent.after < recent.before) wallFrom = Math.max(wallFrom, recent.at + recent.before);
      else if (recent?.at === from && touchedBy(recent, wall)) return once(from)(from, from);

      const reach = Math.min(high, from + 2 * DAY);
      const steadyUntil = (zone.changeIn(from + 1, reach)?.at ?? reach + 1) - 1;
      const burst = wall(wallFrom, steadyUntil + offset);
      if (burst) return moved(burst, -offset);

      // No offset reaches a day, so the zone need not be consulted until a day before the next match.
      const ahead = wall(steadyUntil - DAY, high + DAY);
      if (!ahead) break;
      from = Math.max(steadyUntil + 1, ahead.first - DAY);
    }
    return null;
  };
}
