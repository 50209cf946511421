import { SECOND } from "../../packages/model/src/index.ts";
import type { Cluster } from "../../test/support/cluster.ts";
import { percentile } from "../figures.ts";
import { registerWithBelfry } from "../lateness/contender.ts";
import type { Target } from "../lateness/target.ts";
import { sleepUntil, wholeSecondAfter } from "../lateness/workload.ts";
import { type Reading, readMeters } from "./meters.ts";

const WARM_UP = 2 * SECOND;
/** The meters are read just before a slot, when a cluster that keeps up is at rest. */
const BEFORE_SLOT_MS = 50;

/** Adds every-second jobs, numbered from `from`, until there are `rate` of them. */
export function raiseRate(cluster: Cluster, target: Target, from: number, rate: number): Promise<void> {
  const jobs = Array.from({ length: rate - from }, (_, n) => ({
    name: `job-${from + n}`,
    cron: "* * * * * *",
    timezone: "Europe/Berlin",
    url: `${target.url}/${from + n}/{{ run.slot }}`,
  }));
  return registerWithBelfry(cluster.node(), jobs);
}

/** A rate is held if every slot's request arrives once, and 99 in 100 within a second. */
export async function measureSteadyLoad(cluster: Cluster, target: Target, rate: number, seconds: number) {
  const first = wholeSecondAfter(Date.now() + WARM_UP);
  const end = first + seconds * SECOND;
  await sleepUntil(first - BEFORE_SLOT_MS);
  const before = await readMeters(cluster);
  await sleepUntil(end - BEFORE_SLOT_MS);
  const after = await readMeters(cluster);
  await sleepUntil(end + SECOND);

  const arrivals = (await target.take())
    .map(({ path, at }) => ({ path, at, slot: Date.parse(decodeURIComponent(path.split("/")[2] ?? "")) }))
    .filter(({ slot }) => slot >= first && slot < end);
  const runs = new Set(arrivals.map(({ path }) => path)).size;
  if (runs < arrivals.length) throw new Error(`${arrivals.length - runs} requests came twice.`);
  const lateness = arrivals.map(({ at, slot }) => at - slot);
  const p99 = percentile(lateness, 99);
  const absent = rate * seconds - runs;
  return {
    isHeld: absent === 0 && p99 < SECOND,
    absent,
    p99,
    perRun: (meter: keyof Reading) => (after[meter] - before[meter]) / runs,
  };
}
