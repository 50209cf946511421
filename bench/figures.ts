import { availableParallelism, cpus } from "node:os";
import { InvalidArgumentError, Option } from "commander";

/** The nearest-rank percentile: always a value that was measured. */
export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((percent / 100) * sorted.length) - 1] ?? Number.NaN;
}

export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: value < 1 ? 2 : value < 100 ? 1 : 0 });
}

export const milliseconds = (value: number) => `${rounded(value)} ms`;

export function machine(): string {
  return `Node ${process.version} on ${process.platform}, ${availableParallelism()} cores of ${cpus()[0]?.model}`;
}

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(text);
}

export const NODE_FLAGS = new Option("--node-flags <flags>", "for Belfry's server, as in --node-flags=--cpu-prof")
  .argParser((text) => text.split(" "))
  .default([]);
