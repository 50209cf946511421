import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { SECOND } from "../../../packages/model/src/index.ts";
import { type BelfryProcess, startBelfry } from "../../support/belfry-process.ts";
import { integrityOf } from "./integrity.ts";
import { startLoad } from "./load.ts";

const upTo = (max: number) => fc.noBias(fc.integer({ min: 0, max }));

const Round = fc.record({
  // Half of the kills aim at the first moments of a second, in which runs are made, claimed and sent.
  killAtMs: fc.oneof(upTo(30), upTo(999)),
  downMs: fc.oneof(upTo(100), upTo(2500)),
  killAgainWhileStartingMs: fc.option(upTo(900), { freq: 2 }),
});

async function killWhileStarting(belfry: BelfryProcess, afterMs: number): Promise<void> {
  const started = Promise.allSettled([belfry.start()]);
  await sleep(afterMs);
  await kill(belfry);
  await started;
}

async function kill(belfry: BelfryProcess): Promise<void> {
  const { signal, stderr } = await belfry.process.stop("SIGKILL");
  if (signal !== "SIGKILL") throw new Error(`The server had ended by itself:\n${stderr}`);
}

/** Kills a loaded server with SIGKILL at moments that follow from the seed, and audits what became of each slot. */
export async function crashTrial(seed: number, rounds: number, onRound: (resumedInMs: number) => void = () => {}) {
  const belfry = await startBelfry();
  const load = await startLoad(belfry);
  try {
    await load.nextCall();
    for (const { killAtMs, downMs, killAgainWhileStartingMs } of fc.sample(Round, { seed, numRuns: rounds })) {
      await sleep((killAtMs - (Date.now() % SECOND) + SECOND) % SECOND);
      await kill(belfry);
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
