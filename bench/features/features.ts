import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY, type Page, type Run, toInstant } from "../../packages/model/src/index.ts";
import type { BelfryProcess } from "../../test/support/belfry-process.ts";
import { addHistory, idleJobs } from "../large-installation.ts";
import { get } from "../lateness/http-client.ts";
import type { Target } from "../lateness/target.ts";

interface Trial {
  belfry: BelfryProcess;
  target: Target;
  size: number;
  timed<Result>(step: string, work: () => Promise<Result>): Promise<Result>;
}

interface Feature {
  title: string;
  size: number;
  measure(trial: Trial): Promise<unknown>;
}

const numbers = (length: number) => Array.from({ length }, (_, n) => n);

async function until(isDone: () => Promise<boolean>, everyMs = 20): Promise<void> {
  while (!(await isDone())) await sleep(everyMs);
}

async function hasRuns(belfry: BelfryProcess, query: string): Promise<boolean> {
  return (await belfry.api<Page<Run>>("GET", `/api/runs?limit=1&${query}`)).items.length > 0;
}

async function untilNone(belfry: BelfryProcess, ...statuses: string[]): Promise<void> {
  for (const status of statuses) await until(async () => !(await hasRuns(belfry, `status=${status}`)));
  if (await hasRuns(belfry, "status=failed")) throw new Error("A run has failed.");
}

async function command(belfry: BelfryProcess, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await belfry.run(args);
  if (code !== 0) throw new Error(`belfry ${args[0]} failed: ${stderr}`);
  return stdout;
}

function fileOf({ dataDir }: BelfryProcess, name: string, text: string): string {
  const path = join(dataDir, "..", name);
  writeFileSync(path, text);
  return path;
}

/** Runs one job with this many matrix combinations. */
async function fanOut({ belfry, size, timed }: Trial, action: object): Promise<void> {
  await belfry.api("PUT", "/api/jobs/many", { action, matrix: { n: numbers(size) } });
  await timed("start and finish", async () => {
    await belfry.api("POST", "/api/jobs/many/run");
    await untilNone(belfry, "queued", "running");
  });
}

export const FEATURES = {
  commands: { title: "Commands", size: 1000, measure: (trial) => fanOut(trial, { type: "command", run: "true" }) },

  modules: {
    title: "Module calls",
    size: 1000,
    async measure(trial) {
      const { belfry } = trial;
      mkdirSync(join(belfry.dataDir, "modules"), { recursive: true });
      writeFileSync(join(belfry.dataDir, "modules", "empty.ts"), "export function run() {}");
      await until(async () => (await belfry.api("GET", "/api/modules")).items.length > 0);
      await fanOut(trial, { type: "module", module: "empty" });
    },
  },

  chain: {
    title: "Links of a chain",
    size: 1000,
    async measure({ belfry, target, size, timed }) {
      const action = { type: "http", url: target.url };
      const jobs = numbers(size).map((n) => ({ name: `${n}`, action, after: n > 0 ? [{ job: `${n - 1}` }] : [] }));
      await belfry.api("POST", "/api/apply", { jobs });
      await timed("run through", async () => {
        await belfry.api("POST", "/api/jobs/0/run");
        await until(async () => (await target.count()) === size);
      });
    },
  },

  callbacks: {
    title: "Waiting callbacks",
    size: 10_000,
    async measure({ belfry, target, size, timed }) {
      const action = { type: "http", url: `${target.url}/?back={{ run.callbackUrl }}`, callback: true };
      const jobs = numbers(10).map((n) => ({ name: `${n}`, action, matrix: { n: numbers(size / 10) } }));
      await belfry.api("POST", "/api/apply", { jobs });
      await timed("send", async () => {
        await belfry.api("POST", "/api/bulk/jobs/run", { filter: {} });
        await untilNone(belfry, "queued", "running");
      });
      const urls = (await target.take()).map(({ path }) => decodeURIComponent(path.replace("/?back=", "")));
      await timed("answer, 64 at a time", async () => {
        await Promise.all(urls.map((url) => get(url)));
        await untilNone(belfry, "waiting");
      });
    },
  },

  bundles: {
    title: "Jobs in a bundle",
    size: 10_000,
    async measure({ belfry, target, size, timed }) {
      const bundle = { jobs: idleJobs(0, size, target.url) };
      await timed("API: apply JSON", () => belfry.api("POST", "/api/apply", bundle));
      await timed("API: apply it unchanged", () => belfry.api("POST", "/api/apply", bundle));
      await timed("API: export JSON", () => belfry.api("GET", "/api/export?format=json"));
      const file = fileOf(belfry, "jobs.yaml", await timed("CLI: export YAML", () => command(belfry, "export")));
      await timed("CLI: apply YAML", () => command(belfry, "apply", file));
      await timed("API: pause all", () => belfry.api("POST", "/api/bulk/jobs/pause", { filter: {} }));
    },
  },

  import: {
    title: "Lines of a crontab",
    size: 10_000,
    async measure({ belfry, size, timed }) {
      const text = numbers(size)
        .map((n) => `${n % 60} ${n % 24} ${1 + (n % 28)} * * echo report ${n}\n`)
        .join("");
      await timed("API: preview", () => belfry.api("POST", "/api/import", { text }));
      await timed("API: store", () => belfry.api("POST", "/api/import", { text, apply: true, paused: true }));
    },
  },

  history: {
    title: "Past runs, of 100 jobs",
    size: 500_000,
    async measure({ belfry, target, size, timed }) {
      await belfry.api("POST", "/api/apply", { jobs: idleJobs(0, 100, target.url), settings: { keepRuns: 100 } });
      await addHistory(belfry, 100, size);
      const week = `from=${toInstant(Date.now() - 7 * DAY)}&until=${toInstant(Date.now())}`;
      await timed("API: timeline of a week", () => belfry.api("GET", `/api/timeline?${week}`));
      await timed("API: its load", () => belfry.api("GET", `/api/timeline/load?${week}`));
      await timed("API: search all logs", async () => {
        for (let cursor: string | null = ""; cursor !== null; ) {
          ({ cursor } = await belfry.api<Page<unknown>>(
            "GET",
            `/api/log-search?q=nowhere${cursor && `&cursor=${cursor}`}`,
          ));
        }
      });
      await timed("CLI: backup", () => command(belfry, "backup", join(belfry.dataDir, "..", "backup.db")));
      // The first sweep comes a minute after the start, and takes the jobs in order.
      const isPruned = (job: { name: string } | undefined) => async () =>
        (await belfry.api("GET", `/api/runs?job=${job?.name}&status=succeeded&limit=101`)).items.length <= 100;
      const jobs = idleJobs(0, 100, "");
      await until(isPruned(jobs[1]), 50);
      await timed("prune to 100 a job", () => until(isPruned(jobs[99]), 50));
    },
  },
} satisfies Record<string, Feature>;
