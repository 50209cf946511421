import { Command, Option } from "commander";
import { startBelfry } from "../test/support/belfry-process.ts";
import { launchChromium } from "../test/support/chromium.ts";
import { measureBurst } from "./dashboard/burst.ts";
import { measureFirstSteps } from "./dashboard/first-steps.ts";
import { measureLiveLog, measureLongLog } from "./dashboard/logs.ts";
import { measureScreens } from "./dashboard/screens.ts";
import { measureSearch } from "./dashboard/search.ts";
import { type Options, type Stage, signIn } from "./dashboard/stage.ts";
import { machine, wholeNumber } from "./figures.ts";
import { startLargeInstallation } from "./large-installation.ts";

type Parts = Record<string, (stage: Stage) => Promise<void>>;

const ON_A_NEW_SERVER: Parts = { start: measureFirstSteps, live: measureLiveLog, scroll: measureLongLog };
// The burst comes last, since it leaves its jobs behind.
const ON_A_LARGE_ONE: Parts = { screens: measureScreens, search: measureSearch, burst: measureBurst };
const partNames = Object.keys({ ...ON_A_NEW_SERVER, ...ON_A_LARGE_ONE });

const options = new Command("npm run bench -- dashboard")
  .description("Measures the dashboard in Chromium. A time ends when the frame that shows the content is painted.")
  .addOption(new Option("--part <names...>").choices(partNames).default(partNames, "all"))
  .option("--rounds <count>", "of each start, screen and search", wholeNumber, 3)
  .option("--jobs <count>", "of the large installation", wholeNumber, 100_000)
  .option("--runs <count>", "of the large installation", wholeNumber, 1_000_000)
  .option("--lines <count>", "of the log that is scrolled", wholeNumber, 100_000)
  .option("--burst <count>", "jobs that are due at once", wholeNumber, 10_000)
  .option("--requests", "list what each screen asks of the API")
  .parse()
  .opts<Options & { part: string[] }>();

const browser = await launchChromium();

async function measure(parts: Parts, title: string, start: () => Promise<Stage["belfry"]>): Promise<void> {
  const chosen = Object.entries(parts).filter(([name]) => options.part.includes(name));
  if (chosen.length === 0) return;
  console.log(`\n${title}`);
  const belfry = await start();
  try {
    const stage = { ...options, ...(await signIn(browser, belfry)) };
    for (const [, part] of chosen) await part(stage);
  } finally {
    await belfry.dispose();
  }
}

try {
  console.log(`${machine()}, Chromium ${browser.version()} without a GPU`);
  await measure(ON_A_NEW_SERVER, "A new installation", startBelfry);
  const { jobs, runs } = options;
  await measure(ON_A_LARGE_ONE, `${jobs.toLocaleString("en-US")} jobs and ${runs.toLocaleString("en-US")} runs`, () =>
    // None of these jobs falls due, so nothing calls the address.
    startLargeInstallation({ jobs, runs, url: "http://localhost/orders" }),
  );
} finally {
  await browser.close();
}
