import { Command } from "commander";
import type { Page, Run } from "../packages/model/src/index.ts";
import { startWitness } from "../test/support/witness.ts";
import { machine, milliseconds, percentile, rounded, wholeNumber } from "./figures.ts";
import { startLargeInstallation } from "./large-installation.ts";

const SLOTS = 8;

const { jobs, runs } = new Command("npm run bench -- metrics")
  .description("Scrapes /metrics without a pause, while a job runs every second.")
  .option("--jobs <count>", "in the installation", wholeNumber, 100_000)
  .option("--runs <count>", "in its history", wholeNumber, 1_000_000)
  .parse()
  .opts<{ jobs: number; runs: number }>();

const target = await startWitness();
const belfry = await startLargeInstallation({ jobs, runs, url: target.url });

async function scrape(path: string) {
  const began = performance.now();
  const text = await belfry.api<string>("GET", path);
  return { ms: performance.now() - began, bytes: text.length, series: text.match(/^\w/gm)?.length ?? 0 };
}

console.log(machine());
console.log(`The first scrape: ${milliseconds((await scrape("/metrics")).ms)}`);
await belfry.api("PUT", "/api/jobs/tick", { schedules: [{ every: "1s" }], action: { type: "http", url: target.url } });

for (const path of ["/metrics", "/metrics?tag=region-7", "/metrics?limit=5000"]) {
  const { series, bytes } = await scrape(path);
  const times: number[] = [];
  for (const until = target.calls.length + SLOTS; target.calls.length < until;) times.push((await scrape(path)).ms);
  const { items } = await belfry.api<Page<Run>>("GET", `/api/runs?job=tick&limit=${SLOTS}`);
  const lateness = items.map(({ startedAt, slot }) => Date.parse(startedAt ?? "") - Date.parse(slot ?? ""));
  console.log(
    `${path}: ${rounded(series)} series, ${rounded(bytes / 1000)} kB, median ${milliseconds(percentile(times, 50))}; ` +
      `a slot started at most ${milliseconds(Math.max(...lateness))} late`,
  );
}
await belfry.dispose();
await target.close();
