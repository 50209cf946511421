import { setTimeout as sleep } from "node:timers/promises";
import { DAY, SECOND } from "../../packages/model/src/index.ts";
import { cpuSeconds, memoryMb } from "../process-use.ts";
import { BERLIN, type Workload } from "./workload.ts";

/** V8 tidies its heap once, 30 s after a start. */
const SETTLING = 45 * SECOND;
/** Long enough to hold what is done once a minute. */
const WATCHING = 120 * SECOND;

export function idle(size: number): Workload["measure"] {
  return async (start, { url }) => {
    const day = new Date(Date.now() + 10 * DAY).getUTCDate();
    const cronOf = (n: number) => `0 ${n % 60} ${(n >> 6) % 24} ${day} * *`;
    const jobs = Array.from({ length: size }, (_, n) => ({
      name: `job-${n}`,
      cron: cronOf(n),
      timezone: BERLIN,
      url: `${url}/${n}`,
    }));
    const timed = async (work: () => Promise<void>) => {
      const began = performance.now();
      await work();
      return performance.now() - began;
    };
    const contender = await start();
    try {
      const registering = await timed(() => contender.register(jobs));
      const restarting = await timed(await contender.kill({ database: true }));
      await sleep(SETTLING);
      const before = cpuSeconds(contender.pids());
      await sleep(WATCHING);
      return {
        "register, ms": registering,
        "restart to ready, ms": restarting,
        "memory, MB": memoryMb(contender.pids()),
        "idle CPU, %": (100 * SECOND * (cpuSeconds(contender.pids()) - before)) / WATCHING,
      };
    } finally {
      await contender.stop();
    }
  };
}
