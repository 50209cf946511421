import { Command } from "commander";
import { startCluster } from "../test/support/cluster.ts";
import { machine, milliseconds, wholeNumber } from "./figures.ts";
import { startTarget } from "./lateness/target.ts";
import type { Reading } from "./postgres-cost/meters.ts";
import { measureSteadyLoad, raiseRate } from "./postgres-cost/steady-load.ts";

const COSTS: [keyof Reading, string][] = [
  ["postgresCpuMs", "ms of PostgreSQL's CPU"],
  ["nodesCpuMs", "ms of the nodes' CPU"],
  ["walBytes", "bytes of WAL"],
  ["tableBytes", "bytes of tables and indexes"],
  ["transactions", "transactions"],
  ["writingTransactions", "of them writing"],
];

const wholeNumbers = (text: string) => text.split(",").map(wholeNumber);
const rounded = (value: number) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

const { nodes, rates, seconds } = new Command("npm run bench -- postgres-cost")
  .description("Raises the number of every-second jobs on PostgreSQL until they are not held, and prices a run.")
  .option("--nodes <counts>", "the sizes of cluster to try", wholeNumbers, [1, 2])
  .option("--rates <counts>", "runs a second", wholeNumbers, [100, 2000, 4000, 6000, 8000])
  .option("--seconds <count>", "at each rate; a few minutes take in vacuuming too", wholeNumber, 5)
  .parse()
  .opts<{ nodes: number[]; rates: number[]; seconds: number }>();

if (process.platform !== "linux") throw new Error("This benchmark reads processor time from /proc, so it needs Linux.");
console.log(`${machine()}, shared by the nodes, PostgreSQL and the target`);
const target = await startTarget();

for (const count of nodes) {
  console.log(`\nNodes: ${count}`);
  const cluster = await startCluster(Array.from({ length: count }, (_, n) => `node-${n + 1}`));
  let held = 0;
  try {
    for (const rate of new Set(rates.toSorted((a, b) => a - b))) {
      await raiseRate(cluster, target, held, rate);
      const { isHeld, absent, p99, perRun } = await measureSteadyLoad(cluster, target, rate, seconds);
      const verdict = isHeld ? "held" : `not held, ${absent} slots without a request`;
      console.log(`  ${rate} runs a second: ${verdict}, p99 ${milliseconds(p99)}`);
      if (!isHeld) break;
      console.log(`    each run: ${COSTS.map(([meter, unit]) => `${rounded(perRun(meter))} ${unit}`).join(", ")}`);
      held = rate;
    }
  } finally {
    await cluster.dispose();
  }
  console.log(`  The highest of these rates that was held: ${held}`);
}

await target.stop();
