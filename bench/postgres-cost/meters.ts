import { readdirSync, readFileSync } from "node:fs";
import type { Cluster } from "../../test/support/cluster.ts";
import { queryOnce } from "../../test/support/postgres.ts";

/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

const COUNTERS = `
  select (pg_current_wal_insert_lsn() - '0/0')::float8 as "walBytes",
    pg_database_size(current_database())::float8 as "tableBytes",
    pg_snapshot_xmax(pg_current_snapshot())::text::float8 as "writingTransactions",
    (xact_commit + xact_rollback)::float8 as "transactions"
  from pg_stat_database where datname = current_database()`;

export type Reading = Record<
  "postgresCpuMs" | "nodesCpuMs" | "walBytes" | "tableBytes" | "transactions" | "writingTransactions",
  number
>;

/** The fields of /proc/PID/stat that follow the program's name; none if the process has just ended. */
function statOf(pid: string): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    return stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw error;
  }
}

/** The processor time of these processes and of their children, living or ended. */
function cpuMs(pids: number[]): number {
  const ticks = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = statOf(pid);
      const [, parent = 0] = stat;
      return pids.includes(Number(pid)) || pids.includes(parent) ? stat.slice(11, 15) : [];
    });
  return ticks.reduce((sum, count) => sum + count, 0) * TICK_MS;
}

/** Counters that only grow, so that the difference of two readings is a cost. */
export async function readMeters({ postgres, names, node }: Cluster): Promise<Reading> {
  const postgresCpuMs = cpuMs([postgres.pid()]);
  const nodesCpuMs = cpuMs(names.map((name) => node(name).process.pid));
  const [counters] = await queryOnce(postgres.url, COUNTERS);
  return { postgresCpuMs, nodesCpuMs, ...counters };
}
