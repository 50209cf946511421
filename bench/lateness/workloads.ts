import { herd, killedHerd, oneTargetSlow, varied, withSecret } from "./herds.ts";
import { idle } from "./idle.ts";
import { loneTick, sustained } from "./ticks.ts";
import type { Workload } from "./workload.ts";

const SCHEDULERS: Workload["peers"] = ["bullmq", "pg-boss", "croner"];
const HERD = 10_000;
const plainHerd = herd(HERD);

export const WORKLOADS = {
  herd: { title: "10,000 cron schedules due at once", peers: [...SCHEDULERS, "bare"], measure: plainHerd },
  "small-herd": { title: "1,000 due at once", peers: [...SCHEDULERS, "bare"], measure: herd(1000) },
  tick: {
    title: "A lone tick each second, 100 times",
    peers: [...SCHEDULERS, "bare"],
    isOneRound: true,
    pgBossWatches: "nothing",
    measure: loneTick(100),
  },
  sustained: {
    title: "Every-second schedules held for 20 s, none skipped",
    peers: SCHEDULERS,
    isOneRound: true,
    moreIsBetter: true,
    pgBossWatches: "nothing",
    measure: sustained,
  },
  idle: {
    title: "100,000 idle schedules",
    peers: SCHEDULERS,
    isOneRound: true,
    pgBossWatches: "nothing",
    measure: idle(100_000),
  },
  killed: {
    title: "SIGKILL in a herd of 10,000",
    peers: SCHEDULERS,
    pgBossWatches: "workers",
    policies: { onCrash: "rerun" },
    measure: killedHerd(HERD),
  },
  postgres: {
    title: "10,000 due at once, one node on PostgreSQL",
    peers: ["pg-boss", "pg-boss-ahead"],
    onPostgres: true,
    measure: plainHerd,
  },
  varied: { title: "A herd in every zone, with distinct expressions", peers: ["bullmq"], measure: herd(HERD, varied) },
  secrets: { title: "A herd with templates and a secret header", peers: ["bullmq"], measure: herd(HERD, withSecret) },
  targets: {
    title: "A herd for four targets, one of them slow",
    peers: ["bullmq"],
    // Room for all the slow calls, as Belfry has.
    concurrency: 1100,
    measure: herd(HERD, oneTargetSlow),
  },
  history: {
    title: "A herd on a history of 5,000,000 runs",
    peers: [],
    pastRuns: 5_000_000,
    isOneRound: true,
    measure: plainHerd,
  },
  watched: { title: "A herd with the dashboard open", peers: [], dashboardOpen: true, measure: plainHerd },
} satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;
