import { Command, Option } from "commander";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";
import { CONTENDERS, type ContenderName, type Tuning } from "./lateness/contenders.ts";
import { startTarget } from "./lateness/target.ts";
import { WORKLOADS, type WorkloadName } from "./lateness/workloads.ts";

const workloadNames = Object.keys(WORKLOADS);

const options = new Command("npm run bench -- lateness")
  .description("Measures the time from a slot to the arrival of its request, for Belfry and its peers in turn.")
  .addOption(new Option("--workload <names...>").choices(workloadNames).default(workloadNames))
  .addOption(
    new Option("--peer <names...>")
      .choices(["bullmq", "pg-boss", "pg-boss-ahead", "croner", "none"])
      .default(["bullmq"]),
  )
  .addOption(new Option("--database <name>", "Belfry's").choices(["sqlite", "postgres"]).default("sqlite"))
  .option("--rounds <count>", "the figures are the medians of this many", wholeNumber, 3)
  .option("--concurrency <count>", "of BullMQ's worker", wholeNumber, 200)
  .option("--node-flags <flags>", "for Belfry's server, as in --node-flags=--cpu-prof", (text) => text.split(" "), [])
  .parse()
  .opts<Tuning & { workload: WorkloadName[]; peer: (ContenderName | "none")[]; rounds: number }>();

const peers = options.peer.filter((peer) => peer !== "none");
if (options.workload.includes("tick") && peers.some((peer) => peer.startsWith("pg-boss"))) {
  throw new Error("pg-boss is set up for herds only. Add --workload herd.");
}
const names: ContenderName[] = ["belfry", ...peers];

function summary(at: (percent: number) => number): string {
  return `p50 ${milliseconds(at(50))}, p99 ${milliseconds(at(99))}, max ${milliseconds(at(100))}`;
}

console.log(`${machine()}; Belfry on ${options.database}`);
const target = await startTarget();

for (const workload of options.workload) {
  const { title, measure } = WORKLOADS[workload];
  console.log(`\n${title}`);
  const results: { name: ContenderName; lateness: number[] }[] = [];
  // Taking turns spreads a drift in the machine's speed over all of them.
  for (let round = 1; round <= options.rounds; round++) {
    for (const name of names) {
      const lateness = await measure(() => CONTENDERS[name](options), target);
      results.push({ name, lateness });
      const figures = summary((percent) => percentile(lateness, percent));
      console.log(`  round ${round}  ${name}  ${figures}; ${lateness.length} requests, each once`);
    }
  }

  const median = (name: ContenderName, percent: number) =>
    percentile(
      results.filter((result) => result.name === name).map(({ lateness }) => percentile(lateness, percent)),
      50,
    );
  for (const name of names) console.log(`  median   ${name}  ${summary((percent) => median(name, percent))}`);
  for (const peer of peers) {
    console.log(`  p99 of ${peer} / p99 of belfry: ${(median(peer, 99) / median("belfry", 99)).toFixed(2)}x`);
  }
}

await target.stop();
