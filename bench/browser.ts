import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBelfry } from "../test/support/belfry-process.ts";
import { endOfRun } from "../test/support/runs.ts";
import { startWitness } from "../test/support/witness.ts";
import { machine, milliseconds, percentile } from "./figures.ts";

const ROUNDS = 20;
const AT_ONCE = 40;
const MODULE = "export async function visit(ctx, url) { await (await ctx.page()).goto(url); }";

const modules = mkdtempSync(join(tmpdir(), "belfry-bench-"));
writeFileSync(join(modules, "pages.js"), MODULE);
const site = await startWitness((_, response) => response.end("Hello"));
const belfry = await startBelfry({ args: ["--modules", modules] });

/** From the first start to the last end of `count` runs that each load one page. */
async function timeVisits(count: number): Promise<number> {
  const action = { type: "module", module: "pages", method: "visit", args: [site.url] };
  await belfry.api("PUT", "/api/jobs/visit", { action, matrix: { copy: [...Array(count).keys()] } });
  const started = await belfry.api<{ runs: string[] }>("POST", "/api/jobs/visit/run");
  const times: number[] = [];
  for (const id of started.runs) {
    const { status, reason, startedAt, finishedAt } = await endOfRun(belfry, id);
    if (status !== "succeeded") throw new Error(`A run is ${status}: ${reason}`);
    times.push(Date.parse(startedAt ?? ""), Date.parse(finishedAt ?? ""));
  }
  return Math.max(...times) - Math.min(...times);
}

try {
  console.log(machine());
  console.log(`The first run, which starts the browser: ${milliseconds(await timeVisits(1))}`);
  const later: number[] = [];
  while (later.length < ROUNDS) later.push(await timeVisits(1));
  console.log(`A later run, median of ${ROUNDS}: ${milliseconds(percentile(later, 50))}`);
  console.log(`${AT_ONCE} runs started together: ${milliseconds(await timeVisits(AT_ONCE))}`);
} finally {
  await belfry.dispose();
  await site.close();
  rmSync(modules, { recursive: true });
}
