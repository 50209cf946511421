import { didYouMean, invalidAt, quote, type Schedule, within } from "@belfry/model";
import type { Exceptions } from "./calendar/calendar.ts";
import { ascending, earliest } from "./numbers.ts";
import { type Rule, readRule, yieldsSlots } from "./rule.ts";
import { firstFrom, latestIn, outside, type Series, type Spans, skippingEmpty } from "./slots/series.ts";
import { countIn } from "./slots/union.ts";
import { type Zone, zoneNamed } from "./time/zone.ts";
import { joined, uncapitalised } from "./words/phrases.ts";

export interface TimetableContext {
  timezone: string;
  /** When the schedules were saved. It is the phase of those that name no start, not a lower bound. */
  anchor: number;
  calendars: ReadonlyMap<string, Exceptions>;
}

type Range = { after: number; until: number };
type Span = Readonly<{ count: number; last: number | null }>;

interface Entry {
  rule: Rule;
  slots: Series;
  /** The slots that no calendar excepts. */
  runs: Series;
  exceptions: { name: string; spans: Spans }[];
}

function readEntry(schedule: Schedule, zone: Zone, { anchor, calendars }: TimetableContext): Entry {
  const rule = readRule(schedule, zone, anchor);
  const exceptions = (schedule.except ?? []).map((name, index) => {
    const calendar = calendars.get(name);
    if (calendar) return { name, spans: calendar.spansIn(zone) };
    const remedy = didYouMean(name, calendars.keys()) || " Create it first.";
    throw invalidAt(`except[${index}]`, `There is no calendar ${quote(name)}.${remedy}`);
  });
  const slots = skippingEmpty(rule.series);
  const runs = exceptions.reduce((series, { spans }) => skippingEmpty(outside(series, spans)), slots);
  return { rule, slots, runs, exceptions };
}

/** The union of a job's schedules. All instants are epoch milliseconds. */
export class Timetable {
  readonly waitsForFinish: boolean;
  /** Those that are neither `startup` nor `afterFinish`. */
  private readonly timed: Entry[];
  private readonly hasExceptions: boolean;
  /** The jobs of a herd ask the same questions, also when they have fallen behind together. */
  private lastAfter = Number.NaN;
  private lastSlot: number | null = null;
  private lastSpan: (Range & { span: Span }) | undefined;
  private lastLatest: (Range & { slots: readonly number[] }) | undefined;
  private words: string | undefined;

  constructor(private readonly entries: readonly Entry[]) {
    this.timed = entries.filter(({ rule }) => yieldsSlots(rule));
    this.hasExceptions = this.timed.some(({ exceptions }) => exceptions.length > 0);
    this.waitsForFinish = entries.some(({ rule }) => rule.timing.by === "finish");
  }

  get rules(): Rule[] {
    return this.entries.map(({ rule }) => rule);
  }

  /** The next slot strictly after `after`, even if a calendar excepts it. */
  nextSlot(after: number): number | null {
    if (after !== this.lastAfter) {
      this.lastSlot = earliest(this.timed.map(({ slots }) => firstFrom(slots, justAfter(after))));
      this.lastAfter = after;
    }
    return this.lastSlot;
  }

  /** A calendar's name, if every schedule that yields this slot is excepted then. */
  exceptedBy(slot: number): string | undefined {
    if (!this.hasExceptions) return undefined;
    const names = this.timed
      .filter(({ rule }) => rule.series(slot, slot))
      .map(({ exceptions }) => exceptions.find(({ spans }) => spans(slot, slot))?.name);
    return names.includes(undefined) ? undefined : names[0];
  }

  /** The next slot that is not excepted. */
  nextRun(after: number): number | null {
    if (!this.hasExceptions) return this.nextSlot(after);
    return earliest(this.timed.map(({ runs }) => firstFrom(runs, justAfter(after))));
  }

  /** How many slots lie in (after, until], excepted ones included, and the last of them. */
  span(after: number, until: number): Span {
    if (this.lastSpan?.after !== after || this.lastSpan.until !== until) {
      const series = this.timed.map(({ slots }) => slots);
      this.lastSpan = { after, until, span: countIn(series, justAfter(after), Math.floor(until)) };
    }
    return this.lastSpan.span;
  }

  /** The latest `limit` slots in (after, until] that are not excepted, ascending. */
  latestRuns(after: number, until: number, limit: number): readonly number[] {
    if (limit === 1 && this.lastLatest?.after === after && this.lastLatest.until === until)
      return this.lastLatest.slots;
    const all = ascending(this.timed.flatMap(({ runs }) => latestIn(runs, justAfter(after), Math.floor(until), limit)));
    const slots = all.slice(Math.max(0, all.length - limit));
    if (limit === 1) this.lastLatest = { after, until, slots };
    return slots;
  }

  /** The earliest slot that a fixed delay gives after a run that finished then. */
  afterFinish(finishedAt: number): number | null {
    return earliest(
      this.entries.map(({ rule: { timing }, runs }) =>
        timing.by === "finish" ? firstFrom(runs, Math.ceil(finishedAt) + timing.delay) : null,
      ),
    );
  }

  firesAtStartup(now: number): boolean {
    return this.entries.some(
      ({ rule, runs }) => rule.timing.by === "startup" && runs(Math.floor(now), Math.floor(now)),
    );
  }

  get description(): string {
    this.words ??= describe(this.entries);
    return this.words;
  }
}

const justAfter = (instant: number) => Math.floor(instant) + 1;

function describe(entries: readonly Entry[]): string {
  const sentences = entries.map(({ rule, exceptions }) => {
    const names = joined(exceptions.map(({ name }) => name));
    return rule.words() + (names && `, except dates in ${names}`);
  });
  const [first = "Only when started by hand", ...others] = new Set(sentences);
  return [first, ...others.map(uncapitalised)].join("; also ");
}

/** Refuses what cannot be read. Whether a schedule ever fires is `refuseUnfit`'s question. */
export function compileTimetable(schedules: readonly Schedule[], context: TimetableContext): Timetable {
  const zone = zoneNamed(context.timezone);
  return new Timetable(
    schedules.map((schedule, index) => within(`schedules[${index}]`, () => readEntry(schedule, zone, context))),
  );
}
