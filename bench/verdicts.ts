import type { Run } from "../packages/model/src/index.ts";

export function printVerdicts(slots: number, runs: Run[]): void {
  console.log(`The verdicts on ${slots} slots:`);
  for (const status of new Set(runs.map((run) => run.status))) {
    const count = runs.reduce((sum, run) => sum + (run.status === status ? run.count : 0), 0);
    console.log(`  ${count} ${status}`);
  }
  console.log(`Runs that were run again after a crash: ${runs.filter(({ attempts }) => attempts > 1).length}`);
}

/** Also fails the process, if there are any. */
export function printBreaches(breaches: string[]): void {
  console.log([`Broken promises: ${breaches.length}`, ...breaches].join("\n  "));
  process.exitCode = breaches.length > 0 ? 1 : 0;
}
