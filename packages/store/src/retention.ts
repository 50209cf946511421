import { FAILURE_STATUSES } from "@belfry/model";
import { sql } from "kysely";
import type { RunRow } from "./rows.ts";
import { EACH_JOB, FINISHED, NEWEST_OF_JOB, REAL } from "./run-queries.ts";
import type { Session } from "./session.ts";

const FAILURE = sql<boolean>`"status" in (${sql.join(FAILURE_STATUSES.map((status) => sql.lit(status)))})`;

/** Each job's failures, or its other finished runs, backwards from `beforeSeq` and without the first `skip`. */
export interface SurplusQuery {
  jobIds: readonly number[];
  failures: boolean;
  skip: number;
  beforeSeq: number;
}

/** Finds and removes what is no longer kept. */
export class Retention {
  constructor(private readonly session: Session) {}

  async lastJobId(): Promise<number> {
    const jobs = this.session.db.selectFrom("jobs").select(({ fn }) => fn.max("id").as("id"));
    return (await jobs.executeTakeFirstOrThrow()).id ?? 0;
  }

  /** The jobs with an id in (after, until] that are deleted, or have more than `few` finished runs. */
  worthSweeping(after: number, until: number, few: number) {
    const hasMore = sql<boolean>`(
      select 1 from "runs" where ${this.session.ofJobBefore(EACH_JOB, Number.MAX_SAFE_INTEGER)} and ${FINISHED}
      order by ${NEWEST_OF_JOB} limit 1 offset ${few}) = 1`;
    const jobs = this.session.db.selectFrom("jobs").select(["id", "deleted"]).orderBy("id");
    return jobs
      .where("id", ">", after)
      .where("id", "<=", until)
      .where(sql<boolean>`("deleted" = 1 or ${hasMore})`)
      .execute();
  }

  /** Up to `limit` of each job. */
  async surplus({ jobIds, failures, skip, beforeSeq }: SurplusQuery, limit: number) {
    const ofKind = sql`${FINISHED} and ${failures ? FAILURE : sql`not ${FAILURE}`}`;
    const older = sql`
      select "seq" from "runs" where ${this.session.ofJobBefore(EACH_JOB, beforeSeq)} and ${ofKind}
      order by ${NEWEST_OF_JOB} limit ${limit} offset ${skip}`;
    return (await this.session.forEachJob(jobIds, older).execute(this.session.db)).rows;
  }

  /** Runs in the order in which they were made. `isLatest` marks the last record of a job that still exists. */
  oldest(
    afterSeq: number,
    limit: number,
  ): Promise<(Pick<RunRow, "seq" | "status" | "dueAt" | "finishedAt"> & { isLatest: number })[]> {
    const isLatest = sql<number>`(
      select count(*) from "jobs" where "jobs"."id" = "runs"."jobId" and "deleted" = 0 and not exists (
        select 1 from "runs" as "later"
        where "later"."jobId" = "jobs"."id" and "later"."finishedAt" is not null and "later"."seq" > "runs"."seq"
      ))`;
    const runs = this.session.db
      .selectFrom("runs")
      .select(["seq", "status", "dueAt", "finishedAt", isLatest.as("isLatest")]);
    return runs.where("seq", ">", afterSeq).orderBy("seq").limit(limit).execute();
  }

  /** The latest slot, and the latest run, of a job whose success is no longer on record. */
  pruned(jobId: number): Promise<{ prunedUntil: number | null; prunedSeq: number | null }> {
    return this.session.db
      .selectFrom("jobs")
      .select(["prunedUntil", "prunedSeq"])
      .where("id", "=", jobId)
      .executeTakeFirstOrThrow();
  }

  async removeRuns(seqs: readonly number[]): Promise<void> {
    const later = (column: string, value: string) =>
      sql.raw(`"${column}" = case when "${value}" > coalesce("${column}", 0) then "${value}" else "${column}" end`);
    await sql`
      update "jobs" set ${later("prunedUntil", "slot")}, ${later("prunedSeq", "seq")}, ${later("prunedSuccessAt", "at")}
      from (
        select "jobId", max("slot") as "slot", max("seq") as "seq", max("finishedAt") filter (where ${REAL}) as "at"
        from "runs"
        where ${this.session.among("seq", seqs)} and "status" = 'succeeded' group by "jobId"
      ) as "pruned" where "id" = "pruned"."jobId"`.execute(this.session.db);
    await this.session.db.deleteFrom("logChunks").where(this.session.among("runSeq", seqs)).execute();
    await this.session.db.deleteFrom("attachments").where(this.session.among("runSeq", seqs)).execute();
    await this.session.db.deleteFrom("runs").where(this.session.among("seq", seqs)).execute();
  }

  /** The size of each run's log and attachments, so that one transaction need not free too much. */
  logBytes(seqs: readonly number[]): Promise<{ runSeq: number; bytes: number }[]> {
    const { db, among } = this.session;
    const sizes = (table: "logChunks" | "attachments") =>
      db.selectFrom(table).select(["runSeq", "bytes"]).where(among("runSeq", seqs));
    const both = db.selectFrom(sizes("logChunks").unionAll(sizes("attachments")).as("sizes"));
    return both
      .select(["runSeq", sql<number>`sum("bytes")`.as("bytes")])
      .groupBy("runSeq")
      .execute();
  }

  /** Forgets those of these deleted jobs that have no history left and were last saved before `savedBefore`. */
  async removeDeletedJobs(jobIds: readonly number[], savedBefore: number): Promise<void> {
    const { db, among } = this.session;
    const hasRuns = (state: string) =>
      sql`exists (select 1 from "runs" where "jobId" = "jobs"."id" and "finishedAt" ${sql.raw(state)})`;
    const removed = await db
      .deleteFrom("jobs")
      .where(among("id", jobIds))
      .where("deleted", "=", 1)
      .where(sql<boolean>`not ${hasRuns("is null")} and not ${hasRuns("is not null")}`)
      .where(sql<number>`(select max("savedAt") from "revisions" where "jobId" = "jobs"."id")`, "<", savedBefore)
      .returning("id")
      .execute();
    await db
      .deleteFrom("revisions")
      .where(
        among(
          "jobId",
          removed.map((job) => job.id),
        ),
      )
      .execute();
  }
}
