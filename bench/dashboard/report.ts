import { percentile, rounded } from "../figures.ts";

export const median = (values: number[]) => percentile(values, 50);

/** Prints a figure beside its goal, which is the most that it may be. */
export function report(label: string, value: number, unit: string, goal?: number, note = ""): void {
  const verdict = goal === undefined ? "" : `goal ${rounded(goal)}${value <= goal ? "" : ", NOT REACHED"}`;
  console.log(
    `  ${label.padEnd(54)}${rounded(value).padStart(7)} ${unit.padEnd(7)}${verdict.padEnd(25)}${note}`.trimEnd(),
  );
}
