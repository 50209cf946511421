import { setTimeout as sleep } from "node:timers/promises";
import { isActive, type Page, type Run } from "../../packages/model/src/index.ts";
import type { BelfryProcess } from "./belfry-process.ts";

const ASK_EVERY_MS = 50;
const GIVE_UP_MS = 5 * 60_000;

/** Asks until there is an answer, for what another process does without announcing it. */
export async function eventually<T>(what: string, ask: () => Promise<T | undefined | false>): Promise<T> {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(ASK_EVERY_MS)) {
    const answer = await ask();
    if (answer !== undefined && answer !== false) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export function endOfRun(belfry: BelfryProcess, id: string): Promise<Run> {
  return eventually(`the end of run ${id}`, async () => {
    const run = await belfry.api<Run>("GET", `/api/runs/${id}`);
    return !isActive(run.status) && run;
  });
}

export async function allRuns(belfry: BelfryProcess): Promise<Run[]> {
  const runs: Run[] = [];
  const query = new URLSearchParams({ limit: "1000" });
  for (;;) {
    const { items, cursor } = await belfry.api<Page<Run>>("GET", `/api/runs?${query}`);
    runs.push(...items);
    if (cursor === null) return runs;
    query.set("cursor", cursor);
  }
}
