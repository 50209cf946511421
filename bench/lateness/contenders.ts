import { belfryCommand, startBelfry } from "../../test/support/belfry-process.ts";
import { startChild } from "./child.ts";
import type { BenchJob, Contender } from "./contender.ts";
import { startRedis } from "./redis.ts";

export interface Tuning {
  /** For Belfry's server, such as `--cpu-prof`. */
  nodeFlags: string[];
  /** For BullMQ's worker. */
  concurrency: number;
}

async function startPeer(script: string, args: string[] = []): Promise<Contender> {
  const { ask, stop } = await startChild<BenchJob[], void>(new URL(script, import.meta.url), args);
  return { register: ask, stop };
}

export const CONTENDERS = {
  async belfry({ nodeFlags }: Tuning): Promise<Contender> {
    const belfry = await startBelfry({ command: belfryCommand(nodeFlags) });
    return {
      register: (jobs) =>
        belfry.api("POST", "/api/apply", {
          jobs: jobs.map(({ name, cron, timezone, url }) => ({
            name,
            timezone,
            schedules: [{ cron }],
            action: { type: "http", url },
          })),
        }),
      stop: () => belfry.dispose(),
    };
  },

  async bullmq({ concurrency }: Tuning): Promise<Contender> {
    const redis = await startRedis();
    const worker = await startPeer("./bullmq-process.ts", [String(redis.port), String(concurrency)]);
    return { register: worker.register, stop: () => worker.stop().then(redis.stop) };
  },

  croner: () => startPeer("./croner-process.ts"),
};

export type ContenderName = keyof typeof CONTENDERS;
