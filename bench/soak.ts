import { statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { MINUTE, SECOND } from "../packages/model/src/index.ts";
import { startBelfry } from "../test/support/belfry-process.ts";
import { machine, percentile, rounded, wholeNumber } from "./figures.ts";
import { registerWithBelfry } from "./lateness/contender.ts";
import { startTarget } from "./lateness/target.ts";
import { everySecond } from "./lateness/ticks.ts";
import { sleepUntil, wholeSecondAfter } from "./lateness/workload.ts";
import { memoryMb, openFiles } from "./process-use.ts";

const { minutes, jobs, keepRuns } = new Command("npm run bench -- soak")
  .description("Holds a steady load with retention on, and shows each minute what must level off.")
  .option("--minutes <count>", "how long", wholeNumber, 20)
  .option("--jobs <count>", "each runs every second", wholeNumber, 2000)
  .option("--keep-runs <count>", "for each job; few enough to be reached early", wholeNumber, 120)
  .parse()
  .opts<Record<"minutes" | "jobs" | "keepRuns", number>>();

console.log(machine());
const [target, belfry] = await Promise.all([startTarget(), startBelfry()]);
try {
  await belfry.api("POST", "/api/apply", { settings: { keepRuns } });
  await registerWithBelfry(belfry, everySecond(jobs, target));
  // Just before a slot, when the last one's calls have all arrived.
  const begin = wholeSecondAfter(Date.now() + 2 * SECOND) - 20;
  await sleepUntil(begin);
  await target.take();

  for (let minute = 1; minute <= minutes; minute++) {
    await sleepUntil(begin + minute * MINUTE);
    // A call that is a second late would look punctual here, but its job's next slot would be missing from the count.
    const lateness = (await target.take()).map(({ at }) => (at + 1) % SECOND);
    const pids = [belfry.process.pid];
    const megabytes = ["belfry.db", "belfry.db-wal"].map((file) => statSync(join(belfry.dataDir, file)).size / 1e6);
    console.log(
      `minute ${minute}: ${lateness.length} of ${jobs * 60} calls, p99 ${rounded(percentile(lateness, 99))} ms, ` +
        `memory ${rounded(memoryMb(pids))} MB, ${openFiles(pids)} open files, ` +
        `database ${megabytes.map(rounded).join(" + ")} MB`,
    );
  }
} finally {
  await Promise.all([belfry.dispose(), target.stop()]);
}
