import { SECOND } from "../../packages/model/src/index.ts";
import { percentile } from "../figures.ts";
import type { Contender } from "./contender.ts";
import type { ContenderName } from "./contenders.ts";
import type { Target } from "./target.ts";
import {
  BERLIN,
  latenessFigures,
  QUIET_BEFORE_SLOT,
  requireEachOnce,
  sleepUntil,
  type Workload,
  wholeSecondAfter,
} from "./workload.ts";

export function everySecond(count: number, { url }: Target) {
  const job = (n: number) => ({ name: `tick-${n}`, cron: "* * * * * *", timezone: BERLIN, url: `${url}/${n}` });
  return Array.from({ length: count }, (_, n) => job(n));
}

/** The arrivals of `seconds` seconds. The first ticks are left out for everyone: they open connections and load code. */
async function ticksOf(jobs: number, seconds: number, warmUpMs: number, contender: Contender, target: Target) {
  let first: number;
  try {
    await contender.register(everySecond(jobs, target));
    first = wholeSecondAfter(Date.now() + warmUpMs);
    await sleepUntil(first + seconds * SECOND);
  } finally {
    await contender.stop();
  }
  // The millisecond allows for the rounding of the schedulers' clocks.
  return (await target.take())
    .map(({ path, at }) => ({ path, sinceFirst: at - first, tick: Math.floor((at + 1 - first) / SECOND) }))
    .filter(({ tick }) => tick >= 0 && tick < seconds);
}

export function loneTick(seconds: number): Workload["measure"] {
  return async (start, target) => {
    const ticks = await ticksOf(1, seconds, QUIET_BEFORE_SLOT, await start(), target);
    // A tick that is early, or a second late, lands in a neighbour's second and fails the count.
    requireEachOnce(
      seconds,
      ticks.map(({ tick }) => tick),
    );
    const lateness = ticks.map(({ sinceFirst, tick }) => sinceFirst - tick * SECOND);
    return { ...latenessFigures(lateness), "slowest, ms": Math.max(...lateness) };
  };
}

const HELD_SECONDS = 20;
const STEP = 1.4;
const PRECISION = 1.05;
/** Only to shorten the search. */
const FIRST_TRY: Partial<Record<ContenderName, number>> = {
  belfry: 13_000,
  bullmq: 2300,
  "pg-boss": 1500,
  croner: 7000,
};

async function holds(jobs: number, contender: Contender, target: Target): Promise<boolean> {
  const counts = new Map<string, number>();
  const lateness = (await ticksOf(jobs, HELD_SECONDS, 4 * SECOND, contender, target)).map(({ path, sinceFirst }) => {
    const earlier = counts.get(path) ?? 0;
    counts.set(path, earlier + 1);
    return sinceFirst - earlier * SECOND;
  });
  const isWhole = counts.size === jobs && [...counts.values()].every((count) => count === HELD_SECONDS);
  const isHeld = isWhole && percentile(lateness, 99) < SECOND;
  console.log(
    `    ${jobs} schedules: ${isHeld ? "held" : "not held"}, ${lateness.length} of ${jobs * HELD_SECONDS} came`,
  );
  return isHeld;
}

/** The most every-second schedules of which none is skipped, to within 5%. */
export const sustained: Workload["measure"] = async (start, target, name) => {
  let [held, notHeld] = [0, Number.POSITIVE_INFINITY];
  for (let jobs = FIRST_TRY[name] ?? 10_000; notHeld > Math.max(held * PRECISION, held + 1);) {
    if (await holds(jobs, await start(), target)) held = jobs;
    else notHeld = jobs;
    jobs = held === 0 ? Math.floor(jobs / STEP) : Math.ceil(Math.min(held * STEP, Math.sqrt(held * notHeld)));
  }
  return { "schedules held": held };
};
