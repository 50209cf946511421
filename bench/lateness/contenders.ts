import { belfryCommand, startBelfry } from "../../test/support/belfry-process.ts";
import { startCluster } from "../../test/support/cluster.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { startChild } from "./child.ts";
import { type BenchJob, type Contender, registerWithBelfry } from "./contender.ts";
import { startRedis } from "./redis.ts";

export interface Tuning {
  /** Belfry's. */
  database: "sqlite" | "postgres";
  /** For Belfry's server, such as `--cpu-prof`. */
  nodeFlags: string[];
  /** For BullMQ's worker. */
  concurrency: number;
}

async function startPeer(script: string, args: string[] = []): Promise<Contender> {
  const { ask, stop } = await startChild<BenchJob[], void>(new URL(script, import.meta.url), args);
  return { register: ask, stop };
}

async function startPgBoss(mode: "cron" | "ahead"): Promise<Contender> {
  const postgres = await startPostgres();
  const worker = await startPeer("./pg-boss-process.ts", [postgres.url, mode]);
  return { register: worker.register, stop: () => worker.stop().then(postgres.dispose) };
}

export const CONTENDERS = {
  async belfry({ database, nodeFlags }: Tuning): Promise<Contender> {
    const options = { command: belfryCommand(nodeFlags) };
    const server = await (database === "sqlite" ? startBelfry(options) : startCluster(["bench"], options));
    const belfry = "node" in server ? server.node() : server;
    return { register: (jobs) => registerWithBelfry(belfry, jobs), stop: () => server.dispose() };
  },

  async bullmq({ concurrency }: Tuning): Promise<Contender> {
    const redis = await startRedis();
    const worker = await startPeer("./bullmq-process.ts", [String(redis.port), String(concurrency)]);
    return { register: worker.register, stop: () => worker.stop().then(redis.stop) };
  },

  "pg-boss": () => startPgBoss("cron"),
  "pg-boss-ahead": () => startPgBoss("ahead"),
  croner: () => startPeer("./croner-process.ts"),
};

export type ContenderName = keyof typeof CONTENDERS;
