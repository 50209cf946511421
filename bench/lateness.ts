import { Command, Option } from "commander";
import { messageOf } from "../packages/model/src/index.ts";
import { machine, NODE_FLAGS, percentile, rounded, wholeNumber } from "./figures.ts";
import { CONTENDERS, type ContenderName, type Tuning } from "./lateness/contenders.ts";
import { startTarget } from "./lateness/target.ts";
import type { Figures, Workload } from "./lateness/workload.ts";
import { WORKLOADS, type WorkloadName } from "./lateness/workloads.ts";

const workloadNames = Object.keys(WORKLOADS);
const peerNames = Object.keys(CONTENDERS).filter((name) => name !== "belfry");

const options = new Command("npm run bench -- lateness")
  .description("Measures each workload for Belfry and its peers in turn. Lateness is taken at the target.")
  .addOption(new Option("--workload <names...>").choices(workloadNames).default(workloadNames, "all"))
  .addOption(new Option("--peer <names...>", "default: each workload's own").choices([...peerNames, "none"]))
  .option("--rounds <count>", "the figures are the medians of this many", wholeNumber, 5)
  .option("--concurrency <count>", "of BullMQ's worker", wholeNumber, 100)
  .addOption(NODE_FLAGS)
  .parse()
  .opts<Tuning & { workload: WorkloadName[]; peer?: (ContenderName | "none")[]; rounds: number }>();

const written = (figures: Figures, format = rounded) =>
  Object.entries(figures)
    .map(([name, value]) => `${name}: ${format(value)}`)
    .join("; ");

function eachFigure(figures: Figures, value: (name: string) => number): Figures {
  return Object.fromEntries(Object.keys(figures).map((name) => [name, value(name)]));
}

console.log(machine());
const target = await startTarget();

for (const workload of options.workload.map((name): Workload => WORKLOADS[name])) {
  console.log(`\n${workload.title}`);
  const peers = (options.peer ?? workload.peers).filter((peer) => peer !== "none");
  const results = new Map(["belfry" as const, ...peers].map((name): [ContenderName, Figures[]] => [name, []]));
  // Taking turns spreads a drift in the machine's speed over all of them.
  for (let round = 1; round <= (workload.isOneRound ? 1 : options.rounds); round++) {
    for (const [name, rounds] of results) {
      try {
        const figures = await workload.measure(() => CONTENDERS[name]({ ...options, ...workload }), target, name);
        rounds.push(figures);
        console.log(`  round ${round}  ${name}  ${written(figures)}`);
      } catch (error) {
        if (name === "belfry") throw error;
        console.log(`  round ${round}  ${name}  failed: ${messageOf(error)}`);
      }
    }
  }

  const medianOf = (contender: ContenderName) => {
    const rounds = results.get(contender) ?? [];
    return eachFigure(rounds[0] ?? {}, (name) =>
      percentile(
        rounds.map((figures) => figures[name] ?? 0),
        50,
      ),
    );
  };
  for (const [name, { length }] of results) {
    if (length > 1) console.log(`  median of ${length}  ${name}  ${written(medianOf(name))}`);
  }
  for (const peer of peers.filter((name) => results.get(name)?.length)) {
    const [over, under] = workload.moreIsBetter ? (["belfry", peer] as const) : ([peer, "belfry"] as const);
    const ratios = eachFigure(medianOf(over), (name) => (medianOf(over)[name] ?? 0) / (medianOf(under)[name] ?? 0));
    console.log(`  ${over} / ${under}  ${written(ratios, (ratio) => `${ratio.toFixed(2)}x`)}`);
  }
}

await target.stop();
