import { Command, Option } from "commander";
import { belfryCommand, startBelfry } from "../test/support/belfry-process.ts";
import { launchChromium } from "../test/support/chromium.ts";
import { FEATURES } from "./features/features.ts";
import { reportSteps } from "./features/report.ts";
import type { Measure, Steps } from "./features/trial.ts";
import { machine, NODE_FLAGS } from "./figures.ts";
import { startTarget } from "./lateness/target.ts";
import { peakMemoryMb } from "./process-use.ts";

const names = Object.keys(FEATURES);
const { feature: chosen, nodeFlags } = new Command("npm run bench -- features")
  .description("Times each feature through the API, the CLI and the dashboard, at a size and at ten times that size.")
  .addOption(new Option("--feature <names...>").choices(names).default(names, "all"))
  .addOption(NODE_FLAGS)
  .parse()
  .opts<{ feature: (keyof typeof FEATURES)[]; nodeFlags: string[] }>();

const target = await startTarget();
const browser = await launchChromium();

async function onNewServer(measure: Measure, size: number) {
  const belfry = await startBelfry({ command: belfryCommand(nodeFlags) });
  const steps: Steps = new Map();
  try {
    await measure({ belfry, target, browser, size, steps });
    return { steps, serverMb: peakMemoryMb([belfry.process.pid]) };
  } finally {
    await belfry.dispose();
    await target.take();
  }
}

try {
  console.log(`${machine()}, Chromium ${browser.version()} without a GPU`);
  for (const { title, size, measures } of chosen.map((name) => FEATURES[name])) {
    console.log(`\n${title}: ${size / 10} and ${size}`);
    for (const measure of measures)
      reportSteps(await onNewServer(measure, size / 10), await onNewServer(measure, size));
  }
} finally {
  await browser.close();
  await target.stop();
}
