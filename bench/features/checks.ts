import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type JobCounts, LIMITS, MINUTE, type Page, type RunStatus } from "../../packages/model/src/index.ts";
import type { Trial } from "./trial.ts";

const PATIENCE_MS = 5 * MINUTE;

export async function until(isDone: () => boolean | Promise<boolean>, pauseMs = 20): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !(await isDone()); await sleep(pauseMs)) {
    if (Date.now() > end) throw new Error(`This never came true: ${isDone}`);
  }
}

/** The items of all pages. `path` has a query already. */
export async function listAll<Item>({ belfry }: Trial, path: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: Page<Item> = await belfry.api("GET", path + (cursor && `&cursor=${cursor}`));
    items.push(...page.items);
    cursor = page.cursor;
  }
  return items;
}

export async function untilNone({ belfry }: Trial, ...statuses: RunStatus[]): Promise<void> {
  for (const status of statuses) {
    await until(async () => (await belfry.api("GET", `/api/runs?limit=1&status=${status}`)).items.length === 0);
  }
}

export async function expectRuns(trial: Trial, status: RunStatus): Promise<void> {
  const { length } = await listAll(trial, `/api/runs?status=${status}&limit=${LIMITS.pageSize}`);
  equal(length, trial.size, `${length} of ${trial.size} runs have the status ${status}.`);
}

export async function expectJobs({ belfry, size }: Trial, state: keyof JobCounts["states"]): Promise<void> {
  const { states } = await belfry.api<JobCounts>("GET", "/api/job-counts");
  equal(states[state], size, `${states[state]} of ${size} jobs are ${state}.`);
}

export function expectMatches({ size }: Trial, text: string, pattern: RegExp): void {
  const count = text.match(pattern)?.length ?? 0;
  equal(count, size, `${pattern} occurs ${count} times, not ${size}.`);
}
