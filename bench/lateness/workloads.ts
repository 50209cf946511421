import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../packages/model/src/index.ts";
import type { Contender } from "./contender.ts";
import type { Target } from "./target.ts";

/** Answers with the lateness of each request in milliseconds, or throws if one is missing, early or doubled. */
type Workload = (start: () => Promise<Contender>, target: Target) => Promise<number[]>;

const timezone = "Europe/Berlin";
const QUIET_BEFORE_SLOT = 2 * SECOND;
const PATIENCE = 60 * SECOND;

export const wholeSecondAfter = (instant: number) => Math.ceil(instant / SECOND) * SECOND;
export const sleepUntil = (instant: number) => sleep(Math.max(0, instant - Date.now()));

function requireEachOnce(expected: number, arrived: unknown[]): void {
  const distinct = new Set(arrived).size;
  if (distinct === expected && arrived.length === expected) return;
  throw new Error(
    `Of ${expected} requests, ${expected - distinct} never came and ${arrived.length - distinct} came again.`,
  );
}

/** Registers the herd for a slot `lead` from now, and waits for it. There is no answer if that was too soon. */
async function releaseHerd(size: number, lead: number, contender: Contender, target: Target) {
  const slot = new Date(wholeSecondAfter(Date.now() + lead));
  const cron = `${slot.getUTCSeconds()} ${slot.getUTCMinutes()} * * * *`;
  await contender.register(
    Array.from({ length: size }, (_, n) => ({ name: `job-${n}`, cron, timezone, url: `${target.url}/${n}` })),
  );
  if (Date.now() > slot.getTime() - QUIET_BEFORE_SLOT) return undefined;
  await sleepUntil(slot.getTime() + SECOND);
  while ((await target.count()) < size && Date.now() < slot.getTime() + PATIENCE) await sleep(250);
  // A request sent twice gets the time to show itself.
  await sleep(SECOND);
  return slot.getTime();
}

function herd(size: number): Workload {
  return async (start, target) => {
    for (let lead = 3 * SECOND + size / 2; ; lead *= 2) {
      const contender = await start();
      const slot = await releaseHerd(size, lead, contender, target).finally(contender.stop);
      const arrivals = await target.take();
      if (slot === undefined) continue;
      requireEachOnce(
        size,
        arrivals.map(({ path }) => path),
      );
      const lateness = arrivals.map(({ at }) => at - slot);
      if (lateness.some((late) => late < -1)) throw new Error("A request came before its slot.");
      return lateness;
    }
  };
}

/** The first ticks are left out for everyone: they open the connection and load code. */
function loneTick(ticks: number): Workload {
  return async (start, target) => {
    const contender = await start();
    let first: number;
    try {
      await contender.register([{ name: "tick", cron: "* * * * * *", timezone, url: `${target.url}/tick` }]);
      first = wholeSecondAfter(Date.now() + QUIET_BEFORE_SLOT);
      await sleepUntil(first + ticks * SECOND);
    } finally {
      await contender.stop();
    }
    // A tick that is early, or a second late, lands in a neighbour's second and fails the count. The millisecond
    // allows for the rounding of the schedulers' clocks.
    const measured = (await target.take())
      .map(({ at }) => ({ at, tick: Math.floor((at + 1 - first) / SECOND) }))
      .filter(({ tick }) => tick >= 0 && tick < ticks);
    requireEachOnce(
      ticks,
      measured.map(({ tick }) => tick),
    );
    return measured.map(({ at, tick }) => at - first - tick * SECOND);
  };
}

export const WORKLOADS = {
  herd: { title: "10,000 cron schedules due at once", measure: herd(10_000) },
  "small-herd": { title: "1,000 cron schedules due at once", measure: herd(1000) },
  tick: { title: "A lone tick each second, 30 times", measure: loneTick(30) },
};

export type WorkloadName = keyof typeof WORKLOADS;
