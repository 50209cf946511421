import { belfryCommand, startBelfry } from "../../test/support/belfry-process.ts";
import { launchChromium } from "../../test/support/chromium.ts";
import { startCluster } from "../../test/support/cluster.ts";
import { startPostgres } from "../../test/support/postgres.ts";
import { startLargeInstallation } from "../large-installation.ts";
import { startChild } from "./child.ts";
import { type BenchJob, type Contender, registerWithBelfry } from "./contender.ts";
import { startRedis } from "./redis.ts";

export interface Tuning {
  /** For Belfry's server, such as `--cpu-prof`. */
  nodeFlags: string[];
  /** For BullMQ's worker. */
  concurrency: number;
}

/** What a workload asks of Belfry beyond its defaults. */
export interface Circumstances {
  onPostgres?: boolean;
  pastRuns?: number;
  dashboardOpen?: boolean;
  policies?: object;
  /** What pg-boss looks at each second, where its defaults would be slow. Its schedules, unless this says more or less. */
  pgBossWatches?: "workers" | "nothing";
}

async function startPeer(script: string, args: string[] = []): Promise<Contender> {
  const launch = () => startChild<BenchJob[], void>(new URL(script, import.meta.url), args);
  let child = await launch();
  return {
    register: (jobs) => child.ask(jobs),
    pids: () => [child.pid],
    async kill() {
      await child.stop();
      return async () => {
        child = await launch();
      };
    },
    stop: () => child.stop(),
  };
}

interface Database {
  pid(): number;
  stop(): Promise<unknown>;
  start(): Promise<void>;
  dispose(): Promise<void>;
}

function onDatabase(worker: Contender, database: Database): Contender {
  return {
    register: worker.register,
    pids: () => [...worker.pids(), database.pid()],
    async kill(what) {
      const startWorker = await worker.kill(what);
      if (!what.database) return startWorker;
      await database.stop();
      return () => database.start().then(startWorker);
    },
    stop: () => worker.stop().then(database.dispose),
  };
}

async function startPgBoss(mode: "cron" | "ahead", { pgBossWatches }: Circumstances): Promise<Contender> {
  const postgres = await startPostgres();
  const worker = await startPeer("./pg-boss-process.ts", [postgres.url, mode, pgBossWatches ?? "schedules"]);
  return onDatabase(worker, postgres);
}

/** It stores nothing, so its program declares the jobs again at each start. */
async function startCroner(): Promise<Contender> {
  const peer = await startPeer("./croner-process.ts");
  let declared: BenchJob[] = [];
  return {
    ...peer,
    register(jobs) {
      declared = jobs;
      return peer.register(jobs);
    },
    async kill(what) {
      const start = await peer.kill(what);
      return () => start().then(() => peer.register(declared));
    },
  };
}

export const CONTENDERS = {
  async belfry({
    nodeFlags,
    onPostgres,
    pastRuns,
    dashboardOpen,
    policies,
  }: Tuning & Circumstances): Promise<Contender> {
    const options = { command: belfryCommand(nodeFlags) };
    const server = await (onPostgres
      ? startCluster(["bench"], options)
      : pastRuns
        ? startLargeInstallation({ jobs: 10_000, runs: pastRuns, url: "http://127.0.0.1" }, options)
        : startBelfry(options));
    const belfry = "node" in server ? server.node() : server;
    const browser = dashboardOpen ? await launchChromium() : undefined;
    await (await browser?.newPage())?.goto(await belfry.loginLink());
    return {
      register: (jobs) => registerWithBelfry(belfry, jobs, policies),
      pids: () => [belfry.process.pid],
      async kill({ database }) {
        await belfry.process.stop(database ? "SIGTERM" : "SIGKILL");
        return () => belfry.start();
      },
      async stop() {
        await browser?.close();
        await server.dispose();
      },
    };
  },

  async bullmq({ concurrency }: Tuning): Promise<Contender> {
    const redis = await startRedis();
    const worker = await startPeer("./bullmq-process.ts", [String(redis.port), String(concurrency)]);
    return onDatabase(worker, redis);
  },

  "pg-boss": (circumstances: Circumstances) => startPgBoss("cron", circumstances),
  "pg-boss-ahead": (circumstances: Circumstances) => startPgBoss("ahead", circumstances),
  croner: startCroner,
  bare: () => startPeer("./bare-process.ts"),
};

export type ContenderName = keyof typeof CONTENDERS;
