import { MINUTE, parseDuration, type SavedJob } from "@belfry/model";
import type { Timetable } from "@belfry/schedule";

export type Slots = Pick<Timetable, "nextSlot" | "nextRun" | "exceptedBy" | "span" | "latestRuns">;

export interface Passed {
  status: "skipped" | "missed";
  reason: string;
}

export type StretchVerdict = Passed & { slot: number; lastSlot: number; count: number };

/** `waitsItsTurn`: part of a catch-up, which the overlap policy must not thin out. */
export type Verdict = { slot: number; waitsItsTurn: boolean } | StretchVerdict;

export interface Circumstances {
  job: Pick<SavedJob, "missed" | "missedWithin">;
  /** The present, less the job's jitter. */
  now: number;
  /** The most slots that `missed: all` may run. */
  catchUpLimit: number;
  /** No slot before this may run, however little late it is. */
  notBefore: number;
  /** Set when no slot may run, as under a pause. */
  hold: Passed | undefined;
  whyMissed(slot: number): string;
}

/** A job's latest slot is merely late until it is this old. */
const LATE_UNTIL_MS = MINUTE;

/** Gives each slot from `first` to `until` exactly one verdict, in order. */
export function judgeSlots(slots: Slots, first: number, until: number, circumstances: Circumstances): Verdict[] {
  const { job, now, hold } = circumstances;
  const isAlone = (slots.nextSlot(first) ?? Number.POSITIVE_INFINITY) > until;
  if (
    isAlone &&
    !hold &&
    first >= circumstances.notBefore &&
    now - first < LATE_UNTIL_MS &&
    slots.exceptedBy(first) === undefined
  ) {
    return [{ slot: first, waitsItsTurn: false }];
  }

  if (until > now && !hold) {
    // Slots that are still waiting out their jitter are not late at all, however many they are.
    const early = slots.latestRuns(Math.max(first - 1, now), until, circumstances.catchUpLimit);
    const due = first <= now ? judgeSlots(slots, first, now, circumstances) : [];
    return [...due, ...runThese(slots, Math.max(first - 1, now), until, early, () => true, circumstances)];
  }

  const candidates = hold
    ? []
    : slots.latestRuns(
        Math.min(until, Math.max(first, circumstances.notBefore) - 1),
        until,
        job.missed === "all" ? circumstances.catchUpLimit : 1,
      );
  const oldest = now - (job.missedWithin === undefined ? Number.POSITIVE_INFINITY : parseDuration(job.missedWithin));
  const isMerelyLate = (slot: number) => slot === candidates.at(-1) && now - slot < LATE_UNTIL_MS;
  const running = candidates.filter((slot) => isMerelyLate(slot) || (job.missed !== "skip" && slot >= oldest));

  const waitsItsTurn = (slot: number) => job.missed === "all" && (running.length > 1 || !isMerelyLate(slot));
  return runThese(slots, first - 1, until, running, waitsItsTurn, circumstances);
}

/** Runs the given slots of a range, and passes over those around them. */
function runThese(
  slots: Slots,
  after: number,
  until: number,
  running: readonly number[],
  waitsItsTurn: (slot: number) => boolean,
  circumstances: Circumstances,
): Verdict[] {
  const verdicts: Verdict[] = [];
  let judgedUntil = after;
  for (const slot of running) {
    verdicts.push(...passOver(slots, judgedUntil, slot - 1, circumstances), { slot, waitsItsTurn: waitsItsTurn(slot) });
    judgedUntil = slot;
  }
  verdicts.push(...passOver(slots, judgedUntil, until, circumstances));
  return verdicts;
}

function passOver(slots: Slots, after: number, until: number, { hold, whyMissed }: Circumstances): StretchVerdict[] {
  const slot = slots.nextSlot(after);
  if (slot === null || slot > until) return [];
  const { count, last } = slots.span(after, until);
  const stretch = { slot, lastSlot: last ?? slot, count };
  if (hold) return [{ ...stretch, ...hold }];
  const areAllExcepted = (slots.nextRun(after) ?? Number.POSITIVE_INFINITY) > until;
  return areAllExcepted
    ? [{ ...stretch, status: "skipped", reason: `Excepted by the calendar "${slots.exceptedBy(slot)}".` }]
    : [{ ...stretch, status: "missed", reason: whyMissed(slot) }];
}

/** A slot that no timetable yields, such as the end of a fixed delay. */
export function onlySlot(slot: number): Slots {
  const next = (after: number) => (slot > after ? slot : null);
  const inRange = (after: number, until: number) => slot > after && slot <= until;
  return {
    nextSlot: next,
    nextRun: next,
    exceptedBy: () => undefined,
    span: (after, until) => (inRange(after, until) ? { count: 1, last: slot } : { count: 0, last: null }),
    latestRuns: (after, until) => (inRange(after, until) ? [slot] : []),
  };
}
