import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { type BelfryProcess, startBelfry } from "../../support/belfry-process.ts";
import { integrityOf } from "./integrity.ts";
import { startLoad } from "./load.ts";
import { MomentOfSecond, untilMoment, upTo } from "./moments.ts";

const Round = fc.record({
  killAtMs: MomentOfSecond,
  downMs: fc.oneof(upTo(100), upTo(2500)),
  killAgainWhileStartingMs: fc.option(upTo(900), { freq: 2 }),
});

async function killWhileStarting(belfry: BelfryProcess, afterMs: number): Promise<void> {
  const started = Promise.allSettled([belfry.start()]);
  await sleep(afterMs);
  await belfry.kill();
  await started;
}

/** Kills a loaded server with SIGKILL at moments that follow from the seed, and audits what became of each slot. */
export async function crashTrial(seed: number, rounds: number, onRound: (resumedInMs: number) => void = () => {}) {
  const belfry = await startBelfry();
  const load = await startLoad(belfry);
  try {
    await load.nextCall();
    for (const { killAtMs, downMs, killAgainWhileStartingMs } of await fc.sample(Round, { seed, numRuns: rounds })) {
      await untilMoment(killAtMs);
      await belfry.kill();
      await sleep(downMs);
      if (killAgainWhileStartingMs !== null) await killWhileStarting(belfry, killAgainWhileStartingMs);
      // Lets the dead server's last calls arrive, so that none is taken for its successor's.
      await sleep(50);
      const restartedAt = Date.now();
      const [call] = await Promise.all([load.nextCall(), belfry.start()]);
      onRound(call.arrivedAt - restartedAt);
    }
    return { ...(await load.settleAndAudit()), integrity: integrityOf(belfry) };
  } finally {
    await belfry.dispose();
    await load.close();
  }
}
