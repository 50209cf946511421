import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../packages/model/src/index.ts";
import { percentile } from "../figures.ts";
import type { Contender } from "./contender.ts";
import type { Circumstances, ContenderName, Tuning } from "./contenders.ts";
import type { Target } from "./target.ts";

/** By their names, each of which ends in its unit. */
export type Figures = Record<string, number>;

export interface Workload extends Circumstances, Partial<Tuning> {
  title: string;
  peers: ContenderName[];
  /** For one that takes minutes. */
  isOneRound?: boolean;
  moreIsBetter?: boolean;
  /** Throws if a request is missing, early or doubled. */
  measure(start: () => Promise<Contender>, target: Target, name: ContenderName): Promise<Figures>;
}

export const BERLIN = "Europe/Berlin";
export const QUIET_BEFORE_SLOT = 2 * SECOND;

export const wholeSecondAfter = (instant: number) => Math.ceil(instant / SECOND) * SECOND;
export const sleepUntil = (instant: number) => sleep(Math.max(0, instant - Date.now()));

export function requireEachOnce(expected: number, arrived: unknown[]): void {
  const distinct = new Set(arrived).size;
  if (distinct === expected && arrived.length === expected) return;
  throw new Error(
    `Of ${expected} requests, ${expected - distinct} never came and ${arrived.length - distinct} came again.`,
  );
}

export function latenessFigures(lateness: number[]): Figures {
  // The millisecond allows for the rounding of the schedulers' clocks.
  if (lateness.some((late) => late < -1)) throw new Error("A request came before its slot.");
  return { "p50, ms": percentile(lateness, 50), "p99, ms": percentile(lateness, 99) };
}
