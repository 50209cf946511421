import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../packages/model/src/index.ts";
import type { BenchJob, Contender } from "./contender.ts";
import type { Arrival, Target } from "./target.ts";
import {
  BERLIN,
  latenessFigures,
  QUIET_BEFORE_SLOT,
  requireEachOnce,
  sleepUntil,
  type Workload,
  wholeSecondAfter,
} from "./workload.ts";

const PATIENCE = 30 * SECOND;

/** How the `n`th job of a herd differs from the plain one. */
export type Shape = (n: number, slot: Date, target: Target) => Partial<BenchJob>;

const ZONES = Intl.supportedValuesOf("timeZone").map(
  (timeZone) => new Intl.DateTimeFormat("en", { timeZone, hour: "numeric", minute: "numeric", hourCycle: "h23" }),
);

/** Every zone, and an expression of its own for nearly every job. */
export const varied: Shape = (n, slot) => {
  const zone = ZONES[n % ZONES.length] as Intl.DateTimeFormat;
  const [hour = 0, minute = 0] = zone.format(slot).split(":").map(Number);
  const [minutes, hours] = [`${minute},${(minute + 10 + (n % 41)) % 60}`, `${hour},${(hour + 1 + (n % 23)) % 24}`];
  return { timezone: zone.resolvedOptions().timeZone, cron: `${slot.getUTCSeconds()} ${minutes} ${hours} * * *` };
};

export const withSecret: Shape = () => ({ headers: { authorization: "Bearer 7d1c0c5e9a8b4f62b3e1" } });

/** Four origins. One takes two seconds to answer, and gets a tenth of the calls. */
export const oneTargetSlow: Shape = (n, _, { origins }) => ({
  url: n % 10 === 0 ? `${origins[3]}/${n}?slow` : `${origins[n % 3]}/${n}`,
});

/** Registers a herd for a slot far enough ahead, and hands it to `watch` once that has come. */
async function release<Result>(
  [size, shape]: [number, Shape | undefined],
  [start, target]: [() => Promise<Contender>, Target],
  watch: (slot: number, contender: Contender) => Promise<Result>,
): Promise<Result> {
  for (let lead = 4 * SECOND + size / 2; ; lead *= 2) {
    const contender = await start();
    try {
      const slot = new Date(wholeSecondAfter(Date.now() + lead));
      const cron = `${slot.getUTCSeconds()} ${slot.getUTCMinutes()} * * * *`;
      const plain = (n: number) => ({ name: `job-${n}`, cron, timezone: BERLIN, url: `${target.url}/${n}` });
      await contender.register(Array.from({ length: size }, (_, n) => ({ ...plain(n), ...shape?.(n, slot, target) })));
      if (Date.now() > slot.getTime() - QUIET_BEFORE_SLOT) continue;
      await sleepUntil(slot.getTime());
      return await watch(slot.getTime(), contender);
    } finally {
      await contender.stop();
      await target.take();
    }
  }
}

export function herd(size: number, shape?: Shape): Workload["measure"] {
  return (start, target) =>
    release([size, shape], [start, target], async (slot) => {
      await sleep(SECOND);
      while ((await target.count()) < size && Date.now() < slot + PATIENCE) await sleep(250);
      // A request sent twice gets the time to show itself.
      await sleep(SECOND);
      const arrivals = await target.take();
      requireEachOnce(
        size,
        arrivals.map(({ path }) => path),
      );
      return latenessFigures(arrivals.map(({ at }) => at - slot));
    });
}

/** The scheduler is killed when a third has arrived. What was in flight may come twice. */
export function killedHerd(size: number): Workload["measure"] {
  return (start, target) =>
    release([size, undefined], [start, target], async (slot, contender) => {
      while ((await target.count()) < size / 3) await sleep(5);
      const killedAt = Date.now();
      await (await contender.kill({ database: false }))();
      const first = new Map<string, Arrival>();
      while (first.size < size) {
        if (Date.now() > slot + PATIENCE) throw new Error(`${size - first.size} requests never came.`);
        await sleep(SECOND);
        for (const arrival of await target.take()) if (!first.has(arrival.path)) first.set(arrival.path, arrival);
      }
      return { "until all have arrived, ms": Math.max(...Array.from(first.values(), ({ at }) => at)) - killedAt };
    });
}
