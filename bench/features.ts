import { Command, Option } from "commander";
import { startBelfry } from "../test/support/belfry-process.ts";
import { FEATURES } from "./features/features.ts";
import { machine, milliseconds, rounded } from "./figures.ts";
import { startTarget } from "./lateness/target.ts";
import { peakMemoryMb } from "./process-use.ts";

const names = Object.keys(FEATURES);
const { feature: chosen } = new Command("npm run bench -- features")
  .description("Times each feature at a size and at ten times that size, each on a new server.")
  .addOption(new Option("--feature <names...>").choices(names).default(names, "all"))
  .parse()
  .opts<{ feature: (keyof typeof FEATURES)[] }>();

console.log(machine());
const target = await startTarget();

for (const { title, size, measure } of chosen.map((name) => FEATURES[name])) {
  const steps = new Map<string, number[]>();
  const peaks: number[] = [];
  for (const n of [size / 10, size]) {
    const belfry = await startBelfry();
    try {
      await measure({
        belfry,
        target,
        size: n,
        async timed(step, work) {
          const began = performance.now();
          const result = await work();
          steps.set(step, [...(steps.get(step) ?? []), performance.now() - began]);
          return result;
        },
      });
      peaks.push(peakMemoryMb([belfry.process.pid]));
    } finally {
      await belfry.dispose();
      await target.take();
    }
  }
  console.log(`\n${title}: ${size / 10} and ${size}; peak memory ${peaks.map(rounded).join(" and ")} MB`);
  for (const [step, [small = 0, large = 0]] of steps) {
    console.log(`  ${step}: ${milliseconds(small)} and ${milliseconds(large)}, ${rounded(large / small)}x`);
  }
}

await target.stop();
