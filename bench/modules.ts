import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import type { ModuleView, Run, StartedRuns } from "../packages/model/src/index.ts";
import { startSite } from "../test/modules/site.ts";
import { endOfRun, eventually } from "../test/support/runs.ts";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";

const IDLE_SECONDS = 40;

const { calls, modules } = new Command("npm run bench -- modules")
  .description("Measures a call of an empty method, a redeploy, and a server with many modules.")
  .option("--calls <count>", "warm calls in sequence, at most 1000", wholeNumber, 1000)
  .option("--modules <count>", "in the large folder", wholeNumber, 100)
  .parse()
  .opts<{ calls: number; modules: number }>();

const tookMs = (first: Run, last = first) => Date.parse(last.finishedAt ?? "") - Date.parse(first.startedAt ?? "");
const spread = (values: number[]) =>
  `median ${milliseconds(percentile(values, 50))}, p99 ${milliseconds(percentile(values, 99))}`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function measureCalls() {
  const hook = (count: number, body: string) =>
    `export const config = { matrix: { n: [...Array(${count}).keys()] } };
     export function onCronMonthly() { ${body} }`;
  const site = await startSite({
    "warm.ts": hook(calls, "return process.pid;"),
    // A timer that is left behind ends its worker, so every call starts one.
    "cold.ts": hook(20, "setTimeout(() => {}, 60_000);"),
  });
  async function fire(module: string): Promise<Run[]> {
    const path = `/api/modules/${module}/execute`;
    const { runs } = await site.belfry.api<StartedRuns>("POST", path, { method: "onCronMonthly" });
    await endOfRun(site.belfry, runs.at(-1) as string);
    return (await site.belfry.api("GET", `/api/runs?job=${module}.onCronMonthly&limit=${runs.length}`)).items.reverse();
  }
  try {
    console.log(`A cold call: ${spread((await fire("cold")).map((run) => tookMs(run)))}`);
    await fire("warm");
    const warm = await fire("warm");
    const [first, last] = [warm[0] as Run, warm.at(-1) as Run];
    console.log(`A warm call: ${spread(warm.map((run) => tookMs(run)))}`);
    console.log(`${calls} in sequence, with their records: ${milliseconds(tookMs(first, last) / calls)} each`);
    const kilobytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(last.output)]));
    console.log(`A warm worker: ${(kilobytes / 1024).toFixed(0)} MB resident`);
    site.write("warm.ts", `${hook(calls, "")} export function changed() {}`);
    const isChanged = ({ methods }: ModuleView) => methods.some(({ name }) => name === "changed");
    console.log(
      `From a save to the new version: ${milliseconds(await timed(() => site.moduleWhere("warm", isChanged)))}`,
    );
  } finally {
    await site.dispose();
  }
}

async function measureFolder() {
  const files = Array.from({ length: modules }, (_, n) => [`m${n}.ts`, "export function onCronMonthly() {}"]);
  const began = performance.now();
  const site = await startSite(Object.fromEntries(files));
  const listening = performance.now() - began;
  const cpuMs = () => Number(readFileSync(`/proc/${site.belfry.process.pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  try {
    const count = async () => (await site.belfry.api("GET", "/api/jobs?limit=1000&q=onCronMonthly")).items.length;
    await eventually("all modules", async () => (await count()) === modules);
    console.log(
      `${modules} new modules: listening after ${milliseconds(listening)}, all loaded after ${milliseconds(performance.now() - began)}`,
    );
    console.log(`GET /api/modules: ${milliseconds(await timed(site.modules))}`);
    await site.belfry.process.stop();
    console.log(`A restart: listening after ${milliseconds(await timed(() => site.belfry.start()))}`);
    if (process.platform !== "linux") return;
    await sleep(IDLE_SECONDS * 1000);
    const before = cpuMs();
    await sleep(IDLE_SECONDS * 1000);
    console.log(`Idle: the main thread uses ${((cpuMs() - before) / IDLE_SECONDS / 10).toFixed(2)}% of a core`);
  } finally {
    await site.dispose();
  }
}

console.log(machine());
await measureCalls();
await measureFolder();
