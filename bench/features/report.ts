import { rounded } from "../figures.ts";
import type { Steps } from "./trial.ts";

interface Outcome {
  steps: Steps;
  serverMb: number;
}

const pair = (small: number, large: number, unit: string) => `${rounded(small)} and ${rounded(large)} ${unit}`;

export function reportSteps(small: Outcome, large: Outcome): void {
  for (const [step, one] of small.steps) {
    const other = large.steps.get(step);
    if (!other) throw new Error(`"${step}" was timed at one size only.`);
    const figures = [
      `${pair(one.ms, other.ms, "ms")}, ${rounded(other.ms / one.ms)}x`,
      other.clientMb && pair(one.clientMb ?? 0, other.clientMb, "MB"),
      other.frozenMs && `frozen for at most ${pair(one.frozenMs ?? 0, other.frozenMs, "ms")}`,
    ];
    console.log(`  ${step}: ${figures.filter(Boolean).join("; ")}`);
  }
  console.log(`    The server's peak memory: ${pair(small.serverMb, large.serverMb, "MB")}`);
}
