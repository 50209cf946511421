import type { BelfryProcess } from "../../test/support/belfry-process.ts";

export interface BenchJob {
  name: string;
  /** Six fields, seconds first. */
  cron: string;
  timezone: string;
  url: string;
}

/** A scheduler that has just started, in a process of its own and with nothing stored. */
export interface Contender {
  register(jobs: BenchJob[]): Promise<void>;
  stop(): Promise<void>;
}

export function registerWithBelfry(belfry: BelfryProcess, jobs: BenchJob[]): Promise<void> {
  return belfry.api("POST", "/api/apply", {
    jobs: jobs.map(({ name, cron, timezone, url }) => ({
      name,
      timezone,
      schedules: [{ cron }],
      action: { type: "http", url },
    })),
  });
}
