import { isActive, type RunStatus, type WaitKind } from "@belfry/model";
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { RunRow, Schema } from "./rows.ts";
import {
  ACTIVE,
  EACH_JOB,
  FINISHED,
  type NamedRun,
  NEWEST_OF_JOB,
  ofJob,
  REAL,
  type SeqWindow,
  selectAbridgedRuns,
  selectNamedRuns,
  UPSTREAM_ID,
} from "./run-queries.ts";
import type { Session } from "./session.ts";

const SUMMARY_COLUMNS = [
  "seq",
  "id",
  "jobId",
  "status",
  "trigger",
  "slot",
  "count",
  "dueAt",
  "startedAt",
  "finishedAt",
  "reason",
  "mode",
] as const;

export type RunSummaryRow = Pick<RunRow, (typeof SUMMARY_COLUMNS)[number]>;

export interface RunFilter {
  jobId?: number;
  status?: RunStatus;
  waitsFor?: WaitKind;
  node?: string;
  upstreamId?: string;
  from?: number;
  until?: number;
  afterSeq?: number;
  /** Only the stretches of slots that reach `from`. */
  onlyStretches?: boolean;
}

const newestFirst = (a: { seq: number }, b: { seq: number }) => b.seq - a.seq;

/** The condition of the index that has the runs of this status in order. Successes are most of the table itself. */
function indexOf(status: Exclude<RunStatus, "running">): RawBuilder<boolean> {
  if (status === "succeeded") return FINISHED;
  return isActive(status) ? sql`${ACTIVE} and "status" <> 'running'` : sql`${FINISHED} and "status" <> 'succeeded'`;
}

/** A job's unfinished and finished runs have an index each, so a query for one job asks both. */
async function newestOf<Row extends { seq: number }>(
  { ofJobBefore }: Session,
  all: SelectQueryBuilder<Schema, "runs", Row>,
  filter: RunFilter,
  beforeSeq: number,
  limit: number,
): Promise<Row[]> {
  const { jobId, waitsFor, status = waitsFor && "waiting", node, upstreamId, from, until, afterSeq = 0 } = filter;
  let runs = all.limit(limit);
  if (waitsFor !== undefined) runs = runs.where("waitsFor", "=", waitsFor);
  if (status !== undefined) runs = runs.where("status", "=", status);
  if (node !== undefined) runs = runs.where("node", "=", node);
  if (upstreamId !== undefined) runs = runs.where("follows", "is not", null).where(UPSTREAM_ID, "=", upstreamId);
  // A stretch counts if any of its slots lies in the range.
  if (from !== undefined) runs = runs.where(sql<number>`coalesce("lastSlot", "dueAt")`, ">=", from);
  if (filter.onlyStretches) {
    const reaching = sql`select "seq" from "runs" where "lastSlot" is not null and "lastSlot" >= ${from ?? 0}`;
    runs = runs.where(sql<boolean>`"seq" in (${reaching})`);
  }
  if (until !== undefined) runs = runs.where("dueAt", "<=", until);

  const after = (seq: RawBuilder<unknown>) => (afterSeq > 0 ? runs.where(seq, ">", afterSeq) : runs);
  const newest = sql`"seq" desc`;
  if (jobId === undefined && status !== "running") {
    const older = after(sql`"seq"`).where("seq", "<", beforeSeq);
    return (await (status ? older.where(indexOf(status)) : older).orderBy(newest).execute()) as Row[];
  }

  // Adding zero keeps the planner from walking the whole table in search of the few unfinished runs.
  const unindexedSeq = sql`"seq" + 0`;
  let unfinished = after(unindexedSeq).where(ACTIVE).where(unindexedSeq, "<", beforeSeq).orderBy(unindexedSeq, "desc");
  if (jobId !== undefined) unfinished = unfinished.where(ofJob(jobId));
  // Only their numbers are sorted, and not the whole rows.
  const active = all.where("seq", "in", unfinished.clearSelect().select("seq")).orderBy(newest);
  const finished = after(sql`"seq"`).where(FINISHED).where(ofJobBefore(jobId, beforeSeq)).orderBy(NEWEST_OF_JOB);
  if (status !== undefined) return (await (isActive(status) ? active : finished).execute()) as Row[];
  // Unfinished first: a run that ends between the two reads is then seen twice, never lost.
  const both = [...(await active.execute()), ...(await finished.execute())] as Row[];
  return [...new Map(both.map((run) => [run.seq, run])).values()].sort(newestFirst).slice(0, limit);
}

/** Runs as people look for them. */
export class History {
  constructor(private readonly session: Session) {}

  get(seq: number): Promise<NamedRun | undefined> {
    return selectNamedRuns(this.session).where("seq", "=", seq).executeTakeFirst();
  }

  /** The numbers of up to `size` runs before `beforeSeq`, and the latest time in the newest thousand of them. */
  async windowBefore(beforeSeq: number, size: number): Promise<(SeqWindow & { latest: number }) | undefined> {
    const { db } = this.session;
    const runs = db.selectFrom("runs").select(["seq", "finishedAt"]).where("seq", "<", beforeSeq);
    const { ceiling, latest } = await db
      .selectFrom(runs.orderBy("seq", "desc").limit(1000).as("newest"))
      .select(sql<number | null>`max("seq")`.as("ceiling"))
      .select(sql<number>`max(coalesce("finishedAt", ${sql.lit(Number.MAX_SAFE_INTEGER)}))`.as("latest"))
      .executeTakeFirstOrThrow();
    return ceiling === null ? undefined : { floor: ceiling - size, ceiling, latest };
  }

  /** Newest first. */
  find(filter: RunFilter, beforeSeq: number, limit: number): Promise<NamedRun[]> {
    return newestOf(this.session, selectAbridgedRuns(this.session), filter, beforeSeq, limit);
  }

  /** Like `find`, for a search that rules most of them out. */
  findNumbers(filter: RunFilter, beforeSeq: number, limit: number): Promise<{ seq: number }[]> {
    return newestOf(this.session, this.session.db.selectFrom("runs").select("seq"), filter, beforeSeq, limit);
  }

  /** Newest first. */
  withNumbers(seqs: readonly number[]): Promise<NamedRun[]> {
    return selectAbridgedRuns(this.session).where(this.session.among("seq", seqs)).orderBy("seq", "desc").execute();
  }

  /** At least the newest `count` records of each job, and its newest run that really started. Newest first. */
  async recent(jobIds: readonly number[], count: number): Promise<RunSummaryRow[]> {
    const started = sql`${REAL} and "startedAt" is not null`;
    const newest = (condition: unknown, limit: number) =>
      this.session.forEachJob(
        jobIds,
        sql`select "seq" from "runs" where ${ofJob(EACH_JOB)} and ${condition} order by ${NEWEST_OF_JOB} limit ${limit}`,
      );
    const wanted = [
      newest(ACTIVE, count),
      newest(FINISHED, count),
      newest(sql`${ACTIVE} and ${started}`, 1),
      newest(sql`${FINISHED} and ${started}`, 1),
    ];
    return this.session.db
      .selectFrom("runs")
      .select(SUMMARY_COLUMNS)
      .where(sql<boolean>`"seq" in (select "seq" from (${sql.join(wanted, sql` union all `)}) as "wanted")`)
      .orderBy("seq", "desc")
      .execute();
  }

  /** A job's real runs and stretches that touch a range of slots. */
  async ofSlots(jobId: number, from: number, until: number) {
    const runs = this.session.db
      .selectFrom("runs")
      .select(["slot", "lastSlot", "variant", "status", "trigger"])
      .where("jobId", "=", jobId)
      .where(REAL)
      .where("slot", "<=", until)
      .where(sql<number>`coalesce("lastSlot", "slot")`, ">=", from);
    return runs.where(ACTIVE).unionAll(runs.where(FINISHED)).execute();
  }

  unfinishedByQueue(): Promise<{ queue: string; status: RunStatus; count: number }[]> {
    return this.session.db
      .selectFrom("runs")
      .select(["queue", "status", sql<number>`count(*)`.as("count")])
      .where(ACTIVE)
      .groupBy(["queue", "status"])
      .execute();
  }
}
