import { DAY } from "@belfry/model";
import { memoize } from "../memoize.ts";
import { occurrences } from "../rrule/rrule.ts";
import { burstsIn, latestIn, outside, type Span, type Spans } from "../slots/series.ts";
import { dayOf } from "../time/dates.ts";
import type { Zone } from "../time/zone.ts";
import type { CalendarEvent, Length, Stamp } from "./events.ts";
import { listedSpans } from "./spans.ts";

/** Repeating events are laid out this much at a time. */
const PAGE = 366 * DAY;

/** An event's end is not part of it. One without a length covers the instant at which it starts. */
function spanOf(wall: number, { days, elapsed }: Length, zone: Zone): Span {
  const start = zone.instantAt(wall);
  return { start, end: Math.max(start, zone.instantAt(wall + days * DAY) + elapsed - 1) };
}

function layOut(event: CalendarEvent, jobZone: Zone) {
  const zone = event.start.zone ?? jobZone;
  const wallOf = (stamp: Stamp) =>
    stamp.zone && stamp.zone !== zone && !event.start.dateOnly
      ? zone.wallAt(stamp.zone.instantAt(stamp.wall))
      : stamp.wall;
  const removed = listedSpans(
    event.removed.map((stamp) => {
      const wall = wallOf(stamp);
      if (!stamp.dateOnly && !event.start.dateOnly) return { start: wall, end: wall };
      return { start: dayOf(wall) * DAY, end: (dayOf(wall) + 1) * DAY - 1 };
    }),
  );
  const single = [event, ...event.added]
    .filter(({ start }) => !removed(wallOf(start), wallOf(start)))
    .map(({ start, length }) => spanOf(start.wall, length, start.zone ?? zone));
  const repeated = event.rules.map((rule) => {
    const starts = outside(occurrences(rule, zone, rule.start), removed);
    const spansIn = (low: number, high: number) => {
      // Of the occurrences that began earlier, the last reaches furthest.
      const earlier = latestIn(starts, low - (event.length.days + 2) * DAY - event.length.elapsed, low - DAY, 1);
      const later = [...burstsIn(starts, low - DAY, high + DAY)].map(({ first }) => first);
      return [...earlier, ...later].map((wall) => spanOf(wall, event.length, zone));
    };
    return { spansIn, isFrequent: rule.parts.frequency === "DAILY" || rule.parts.frequency === "WEEKLY" };
  });
  return { single, repeated };
}

function paged(repetitions: readonly { spansIn(low: number, high: number): Span[] }[]): Spans {
  const page = memoize(200, (index: number) =>
    listedSpans(repetitions.flatMap(({ spansIn }) => spansIn(index * PAGE, (index + 1) * PAGE))),
  );
  return (low, high) => {
    for (let index = Math.floor(low / PAGE); index * PAGE <= high; index++) {
      const span = page(index)(low, Math.min(high, (index + 1) * PAGE));
      if (span) return span;
    }
    return null;
  };
}

/** The time that the events cover, for a job in the given zone. */
export function spansOfEvents(events: readonly CalendarEvent[], jobZone: Zone): Spans[] {
  const laidOut = events.map((event) => layOut(event, jobZone));
  const repeated = laidOut.flatMap((event) => event.repeated);
  // A frequent event is costly to lay out, so it has pages of its own, which a search may never need.
  const groups = [
    repeated.filter(({ isFrequent }) => !isFrequent),
    ...repeated.filter(({ isFrequent }) => isFrequent).map((repetition) => [repetition]),
  ];
  return [listedSpans(laidOut.flatMap((event) => event.single)), ...groups.map(paged)];
}
