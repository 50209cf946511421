import { Command } from "commander";
import { SECOND } from "../packages/model/src/index.ts";
import { crashTrial } from "../test/process/trials/crashes.ts";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";
import { printBreaches, printVerdicts } from "./verdicts.ts";

const RESUME_WITHIN = 2 * SECOND;

const { seed, rounds } = new Command("npm run bench -- crashes")
  .description("Kills a loaded server with SIGKILL again and again, and holds its records against an outside witness.")
  .option("--rounds <count>", "each takes about three seconds", wholeNumber, 200)
  .option("--seed <number>", "chooses the moments", wholeNumber, 1)
  .parse()
  .opts<{ seed: number; rounds: number }>();

console.log(`${machine()}\n${rounds} rounds, seed ${seed}`);
const resumes: number[] = [];
const { breaches, slots, runs, integrity } = await crashTrial(seed, rounds, (resumedInMs) => {
  if (resumes.push(resumedInMs) % 10 === 0) console.log(`  ${resumes.length} rounds done`);
});

printVerdicts(slots, runs);
const [median, slowest] = [percentile(resumes, 50), percentile(resumes, 100)];
console.log(`From restart to the first call: median ${milliseconds(median)}, slowest ${milliseconds(slowest)}`);

if (integrity !== "ok") breaches.push(`The database is damaged: ${integrity}`);
if (slowest > RESUME_WITHIN) breaches.push(`A restart took longer than ${milliseconds(RESUME_WITHIN)}.`);
printBreaches(breaches);
