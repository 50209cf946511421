import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { RunIds } from "../packages/engine/src/runs/run-ids.ts";
import { DAY, MINUTE } from "../packages/model/src/index.ts";
import { type BelfryOptions, type BelfryProcess, startBelfry } from "../test/support/belfry-process.ts";

const TEAMS = ["billing", "erp", "backup", "crm", "reports", "search", "mail", "shop"];
const TASKS = ["sync", "export", "cleanup", "import", "refresh", "check", "digest"];
const ZONES = ["Europe/Berlin", "America/New_York", "Asia/Tokyo", "UTC", "Australia/Sydney"];
const JOBS_PER_REQUEST = 10_000;
const HISTORY_MS = 7 * DAY;

const pick = <Item>(items: Item[], n: number) => items[n % items.length] as Item;

export const nameOfJob = (n: number) => `${pick(TEAMS, n)}.${pick(TASKS, n)}-${n}`;

/** Monthly jobs, none of them due for two days, so that the server is idle while it is measured. */
function idleJob(n: number, url: string) {
  const day = new Date(Date.now() + (3 + (n % 20)) * DAY).getUTCDate();
  return {
    name: nameOfJob(n),
    description: `Runs the ${pick(TASKS, n)} of customer ${n}`,
    tags: [pick(TEAMS, n), `region-${n % 40}`],
    timezone: pick(ZONES, n),
    schedules: [{ cron: `${n % 60} ${(n >> 6) % 24} ${day} * *` }],
    action: { type: "http", url: `${url}/${n}` },
  };
}

export const idleJobs = (first: number, length: number, url: string) =>
  Array.from({ length }, (_, n) => idleJob(first + n, url));

/** Written straight into the database: running them would take hours. One run in 50 has failed. */
function writeHistory(file: string, jobs: number, runs: number): void {
  const database = new Sqlite(file);
  const addRun = database.prepare(`
    insert into runs (seq, id, firing, jobId, revision, variant, trigger, status, slot, dueAt, startedAt, finishedAt,
      mode, queue, line, behind, node, attempts, statusCode, reason)
    values (@seq, @id, @seq, @jobId, 1, '', 'schedule', @status, @slot, @slot, @slot + 5, @finishedAt,
      'normal', 'default', '', 0, 'earlier', 1, @statusCode, @reason)`);
  const addLog = database.prepare("insert into logChunks values (?, 1, 2, 120, ?)");
  const ids = new RunIds();
  const begin = Date.now() - HISTORY_MS - MINUTE;
  database.transaction(() => {
    for (let seq = 1; seq <= runs; seq++) {
      const slot = begin + Math.floor((seq * HISTORY_MS) / runs);
      const [status, statusCode] = seq % 50 === 0 ? ["failed", 503] : ["succeeded", 200];
      const reason = status === "failed" ? "The target answered 503 Service Unavailable." : null;
      // A tenth of the history belongs to a hundred busy jobs, within their `keepRuns`.
      const jobId = 1 + ((seq % 10 === 3 && seq > runs - 1_000_000 ? ((seq * 7) % 997) % 100 : seq) % jobs);
      addRun.run({
        seq,
        id: ids.of(seq),
        jobId,
        status,
        slot,
        finishedAt: slot + 40 + (seq % 900),
        statusCode,
        reason,
      });
      addLog.run(seq, JSON.stringify([[slot, "belfry", `GET /orders/${seq}\n${statusCode} after ${seq % 900} ms`]]));
    }
  })();
  database.close();
}

export async function addHistory(belfry: BelfryProcess, jobs: number, runs: number): Promise<void> {
  await belfry.process.stop();
  writeHistory(join(belfry.dataDir, "belfry.db"), jobs, runs);
  await belfry.start();
}

/** A running server on SQLite with this many idle jobs, and this many runs in the last week. */
export async function startLargeInstallation(
  { jobs, runs, url }: { jobs: number; runs: number; url: string },
  options: BelfryOptions = {},
): Promise<BelfryProcess> {
  const belfry = await startBelfry(options);
  for (let first = 0; first < jobs; first += JOBS_PER_REQUEST) {
    const length = Math.min(JOBS_PER_REQUEST, jobs - first);
    await belfry.api("POST", "/api/apply", { jobs: idleJobs(first, length, url) });
  }
  await addHistory(belfry, jobs, runs);
  return belfry;
}
