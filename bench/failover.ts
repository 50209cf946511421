import { Command } from "commander";
import * as fc from "fast-check";
import { SECOND } from "../packages/model/src/index.ts";
import { type Fault, failoverTrial, type Round } from "../test/process/trials/failover.ts";
import { MomentOfSecond, upTo } from "../test/process/trials/moments.ts";
import { LONGER_THAN_A_LEASE } from "../test/support/cluster.ts";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";
import { printBreaches, printVerdicts } from "./verdicts.ts";

const Choices = fc.record({
  victim: fc.noBias(fc.constantFrom("primary", "primary", "standby")),
  downMs: fc.oneof(upTo(SECOND), upTo(LONGER_THAN_A_LEASE)),
  atMs: MomentOfSecond,
});

/** The kinds take turns, so that a short run has them all. */
async function faultsFrom(seed: number, count: number): Promise<Fault[]> {
  const choices = await fc.sample(Choices, { seed, numRuns: count });
  const cycles = choices.map(({ victim, downMs, atMs }): Fault[] => [
    { kind: "kill", victim, atMs },
    { kind: "restart PostgreSQL", downMs, atMs },
    { kind: "freeze", victim, atMs },
    { kind: "crash PostgreSQL", downMs, atMs },
    { kind: "freeze in a transaction", victim, atMs },
  ]);
  return cycles.flatMap((cycle, round) => cycle[round % cycle.length] ?? []);
}

const TIMES = [
  { what: "to a new primary", goal: 10 * SECOND, of: (round: Round) => round.takeover?.newPrimaryMs },
  { what: "to a lost node's runs being settled", goal: 15 * SECOND, of: (round: Round) => round.takeover?.settledMs },
  { what: "from the return to work on every node", of: (round: Round) => round.recoveredMs },
];

const { seed, rounds: count } = new Command("npm run bench -- failover")
  .description("Kills and freezes three loaded nodes and their PostgreSQL, and holds the records against a witness.")
  .option("--rounds <count>", "each takes about fifteen seconds", wholeNumber, 20)
  .option("--seed <number>", "chooses the victims and the moments", wholeNumber, 1)
  .parse()
  .opts<{ seed: number; rounds: number }>();

function printRound(round: Round): void {
  const { fault } = round;
  const detail = "victim" in fault ? fault.victim : `down for ${milliseconds(fault.downMs)}`;
  const times = TIMES.flatMap(({ what, of }) => {
    const time = of(round);
    return time === undefined ? [] : `${milliseconds(time)} ${what}`;
  });
  console.log(`  ${fault.kind} (${detail}): ${times.join(", ")}`);
}

console.log(`${machine()}\n${count} rounds, seed ${seed}`);
const { breaches, slots, runs, rounds } = await failoverTrial(await faultsFrom(seed, count), printRound);

printVerdicts(slots, runs);
for (const { what, goal, of } of TIMES) {
  const times = rounds.flatMap((round) => of(round) ?? []);
  if (times.length === 0) continue;
  const [median, slowest] = [percentile(times, 50), percentile(times, 100)];
  console.log(`Time ${what}: median ${milliseconds(median)}, slowest ${milliseconds(slowest)} of ${times.length}`);
  if (goal && slowest > goal) breaches.push(`The time ${what} was over ${milliseconds(goal)}.`);
}
printBreaches(breaches);
