import { equal } from "node:assert/strict";
import { join } from "node:path";
import { until } from "./checks.ts";
import { countRuns, numberFrom, reading } from "./database.ts";
import type { Trial } from "./trial.ts";

/** From the first run that disappears to the last. It watches the database, so the pruner's order plays no part. */
export function timePruning(trial: Trial, keep: number): Promise<void> {
  return reading(join(trial.belfry.dataDir, "belfry.db"), async (database) => {
    const kept = numberFrom(
      database,
      `select sum(kept) from (select min(count(*), ${keep}) as kept from runs group by jobId, status)`,
    );
    await trial.belfry.api("POST", "/api/apply", { settings: { keepRuns: keep, keepFailures: keep } });
    // The next sweep is up to a minute away. Counting takes long, so it is done only after a write.
    let [seen, began] = [0, 0];
    await until(() => {
      const before = seen;
      [seen, began] = [numberFrom(database, "pragma data_version"), performance.now()];
      return seen !== before && countRuns(database) < trial.size;
    }, 1);
    await until(() => numberFrom(database, `select exists (select 1 from runs limit 1 offset ${kept})`) === 0);
    trial.steps.set("Server: prune all but one run in 50", { ms: performance.now() - began });
    equal(countRuns(database), kept);
  });
}
