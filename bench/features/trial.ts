import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import type { BelfryProcess } from "../../test/support/belfry-process.ts";
import type { Target } from "../lateness/target.ts";

export interface Cost {
  ms: number;
  /** The peak memory of the command, or that of the page so far. */
  clientMb?: number;
  /** The longest that the page did not answer. */
  frozenMs?: number;
}

export type Steps = Map<string, Cost>;

/** One new server, at one size. */
export interface Trial {
  belfry: BelfryProcess;
  target: Target;
  browser: Browser;
  size: number;
  steps: Steps;
}

export type Measure = (trial: Trial) => Promise<unknown>;

export interface Feature {
  title: string;
  size: number;
  /** Each has a server of its own, so that no interface finds the code warm or the work done. */
  measures: Measure[];
}

export const numbers = (length: number) => Array.from({ length }, (_, n) => n);

/** A path that is removed with the server. */
export const scratchPath = ({ belfry }: Trial, name: string) => join(belfry.dataDir, "..", name);

export function fileOf(trial: Trial, name: string, text: string): string {
  const path = scratchPath(trial, name);
  writeFileSync(path, text);
  return path;
}

export async function stopwatch<Result>(work: () => Promise<Result>): Promise<{ ms: number; result: Result }> {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

export async function timed<Result>({ steps }: Trial, step: string, work: () => Promise<Result>): Promise<Result> {
  const { ms, result } = await stopwatch(work);
  steps.set(step, { ms });
  return result;
}
