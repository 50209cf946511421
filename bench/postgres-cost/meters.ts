import { SECOND } from "../../packages/model/src/index.ts";
import type { Cluster } from "../../test/support/cluster.ts";
import { queryOnce } from "../../test/support/postgres.ts";
import { cpuSeconds } from "../process-use.ts";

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

/** Counters that only grow, so that the difference of two readings is a cost. */
export async function readMeters({ postgres, names, node }: Cluster): Promise<Reading> {
  const postgresCpuMs = SECOND * cpuSeconds([postgres.pid()]);
  const nodesCpuMs = SECOND * cpuSeconds(names.map((name) => node(name).process.pid));
  const [counters] = await queryOnce(postgres.url, COUNTERS);
  return { postgresCpuMs, nodesCpuMs, ...counters };
}
