import { DAY, HOUR, SECOND } from "@belfry/model";
import { clockOf, dayOf } from "../time/dates.ts";
import type { Moment } from "../time/instant.ts";

/** New Zealand's summer: no populous zone's midnight comes earlier. */
const FURTHEST_EAST = 13 * HOUR;

/**
 * An all-day series should name its days as dates, but Outlook and others write the first or last second of the day,
 * in UTC. Read in the job's zone, that could be a neighbouring day.
 */
export function asDayOfSeries(moment: Moment): Moment {
  if (moment.offset === undefined) return moment;
  const midnight = clockOf(moment.wall).second === 59 ? moment.wall + SECOND - DAY : moment.wall;
  return { wall: dayOf(midnight + FURTHEST_EAST) * DAY, dateOnly: true };
}
