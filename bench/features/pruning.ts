import { equal } from "node:assert/strict";
import { join } from "node:path";
import type { Database } from "better-sqlite3";
import { SECOND } from "../../packages/model/src/index.ts";
import { until } from "./checks.ts";
import { countRuns, numberFrom, reading } from "./database.ts";
import type { Trial } from "./trial.ts";

const QUIET_MS = 2 * SECOND;

/** From the first to the last of the next row of commits. Counting rows meanwhile would hold up the checkpoints. */
async function timeNextWrites(database: Database): Promise<number> {
  const readVersion = () => numberFrom(database, "pragma data_version");
  const times: number[] = [];
  let version = readVersion();
  await until(() => {
    const [before, now] = [version, performance.now()];
    version = readVersion();
    if (version !== before) times.push(now);
    return now - (times.at(-1) ?? now) > QUIET_MS;
  }, 2);
  return (times.at(-1) ?? 0) - (times[0] ?? 0);
}

/** It watches the database, so the pruner's order plays no part. The next sweep is up to a minute away. */
export function timePruning(trial: Trial, keep: number): Promise<void> {
  return reading(join(trial.belfry.dataDir, "belfry.db"), async (database) => {
    const kept = numberFrom(
      database,
      `select sum(kept) from (select min(count(*), ${keep}) as kept from runs group by jobId, status)`,
    );
    await trial.belfry.api("POST", "/api/apply", { settings: { keepRuns: keep, keepFailures: keep } });
    let ms = 0;
    do ms = await timeNextWrites(database);
    while (countRuns(database) === trial.size);
    equal(countRuns(database), kept);
    trial.steps.set("Server: prune all but one run in 50", { ms });
  });
}
