import { sql } from "kysely";
import type { NewRun, RunRow } from "./rows.ts";
import { ACTIVE, BEGUN, type NamedRun, READY, REAL, selectNamedRuns } from "./run-queries.ts";
import type { Session } from "./session.ts";

export type BusyRun = Pick<RunRow, "seq" | "id" | "jobId" | "variant" | "status" | "attempts" | "trigger">;

export type Stretch = NewRun & Pick<RunRow, "lastSlot" | "count" | "finishedAt" | "reason">;

export type OpenStretch = Pick<RunRow, "seq" | "id" | "jobId" | "variant" | "status" | "reason" | "count" | "revision">;

export type RunEnd = Pick<RunRow, "seq" | "status" | "finishedAt" | "reason" | "output" | "statusCode" | "exitCode">;

const RUNNING = sql<boolean>`${BEGUN} and "status" = 'running'`;

/** The changes in a run's life, and what must be known to make them. */
export class Runs {
  constructor(private readonly session: Session) {}

  reserveSeqs(count: number): Promise<number[]> {
    return this.session.reserveNumbers("runs", count);
  }

  /** Answers with the runs that were not made, because their slot already has a verdict. */
  create(runs: readonly NewRun[]): Promise<NewRun[]> {
    return this.session.insertRows("runs", runs, "seq");
  }

  async recordStretches(stretches: readonly Stretch[]): Promise<void> {
    await this.session.insertRows("runs", stretches, "seq");
  }

  /** The stretches that end at their job's latest slot, and so can go on. */
  openStretches(jobIds: readonly number[]): Promise<OpenStretch[]> {
    return this.session.db
      .selectFrom("jobs")
      .innerJoin("runs", (join) => join.onRef("jobId", "=", "jobs.id").onRef("runs.lastSlot", "=", "jobs.lastSlot"))
      .select(["seq", "runs.id", "jobId", "variant", "status", "reason", "count", "runs.revision"])
      .where(this.session.among("jobs.id", jobIds))
      .execute();
  }

  extendStretches(stretches: Pick<RunRow, "seq" | "lastSlot" | "count" | "finishedAt">[]): Promise<void> {
    return this.session.updateRows("runs", "seq", stretches);
  }

  /** Unfinished runs, dry runs aside, oldest first. */
  async busy(jobIds: readonly number[]): Promise<BusyRun[]> {
    const runs = await this.session.db
      .selectFrom("runs")
      .select(["seq", "id", "jobId", "variant", "status", "attempts", "trigger"])
      .where(ACTIVE)
      .where(REAL)
      .where(this.session.among("jobId", jobIds))
      .execute();
    return runs.sort((a, b) => a.seq - b.seq);
  }

  /** Those of these jobs that have an unfinished run. */
  async busyJobs(jobIds: readonly number[]): Promise<number[]> {
    const jobs = await this.session.db
      .selectFrom("jobs")
      .select("id")
      .where(this.session.among("id", jobIds))
      // Given `exists`, PostgreSQL may compare each job with every unfinished run.
      .where(sql<boolean>`(select 1 from "runs" where "jobId" = "jobs"."id" and ${ACTIVE} and ${REAL} limit 1) = 1`)
      .execute();
    return jobs.map((job) => job.id);
  }

  unfinished(jobId?: number): Promise<NamedRun[]> {
    const runs = selectNamedRuns(this.session).where(ACTIVE);
    return (jobId === undefined ? runs : runs.where("jobId", "=", jobId)).execute();
  }

  runningOn(nodes: readonly string[]): Promise<NamedRun[]> {
    return selectNamedRuns(this.session).where(RUNNING).where(this.session.among("node", nodes)).execute();
  }

  /** The same runs, with only what tells one attempt from another. */
  claimsOf(nodes: readonly string[]) {
    const claims = this.session.db.selectFrom("runs").select(["seq", "attempts", "node", "jobId", "revision", "trace"]);
    return claims.where(RUNNING).where(this.session.among("node", nodes)).execute();
  }

  /** How many runs each node is executing. */
  runningByNode(): Promise<{ node: string | null; count: number }[]> {
    const running = this.session.db.selectFrom("runs").where(RUNNING);
    return running
      .select(["node", sql<number>`count(*)`.as("count")])
      .groupBy("node")
      .execute();
  }

  lock(seqs: readonly number[]): Promise<NamedRun[]> {
    const runs = selectNamedRuns(this.session).where(this.session.among("seq", seqs)).orderBy("seq");
    return runs.modifyEnd(this.session.locks.waiting).execute();
  }

  /** Executing runs that somebody has asked to cancel. */
  cancelling(): Promise<{ seq: number; cancelReason: string }[]> {
    const runs = this.session.db.selectFrom("runs").select(["seq", sql<string>`"cancelReason"`.as("cancelReason")]);
    return runs.where(sql<boolean>`"cancelReason" is not null and ${ACTIVE}`).execute();
  }

  /** Lets the oldest waiting run of a variant go, if nothing is ahead of it any more. */
  async releaseNext(jobId: number, variant: string): Promise<void> {
    await sql`
      update "runs" set "behind" = 0 where "behind" = 1 and "seq" = (
        select "seq" from "runs" where ${ACTIVE} and ${REAL} and "jobId" = ${jobId} and "variant" = ${variant}
        order by "behind", "seq" limit 1
      )`.execute(this.session.db);
  }

  async wake(now: number): Promise<void> {
    const due = sql`select "seq" from "runs" where "wakeAt" <= ${now} and "status" = 'queued' ${this.session.locks.skipping}`;
    await sql`update "runs" set "wakeAt" = null where "seq" in (${due})`.execute(this.session.db);
  }

  async wakeEarlier(byMs: number): Promise<void> {
    await sql`update "runs" set "wakeAt" = "wakeAt" - ${byMs} where "wakeAt" is not null`.execute(this.session.db);
  }

  /** The lines that have a ready run, the longest waiting first. It hops from line to line, reading no backlog. */
  async readyLines(): Promise<string[]> {
    const { rows } = await sql<{ line: string }>`
      with recursive "lines"("line") as (
        select min("line") from "runs" where ${READY}
        union all
        select (select min("line") from "runs" where ${READY} and "runs"."line" > "lines"."line")
        from "lines" where "line" is not null
      )
      select "line" from "lines" where "line" is not null
      order by (select min("seq") from "runs" where ${READY} and "runs"."line" = "lines"."line")`.execute(
      this.session.db,
    );
    return rows.map((row) => row.line);
  }

  /** Takes the oldest ready runs of a line that no other node has taken. */
  takeReady(line: string, limit: number, exceptJobIds: readonly number[]): Promise<NamedRun[]> {
    return selectNamedRuns(this.session)
      .where(READY)
      .where("line", "=", line)
      .where(({ not }) => not(this.session.among("jobId", exceptJobIds)))
      .orderBy("seq")
      .limit(limit)
      .modifyEnd(this.session.locks.skipping)
      .execute();
  }

  /** How many runs of a queue are executing, and how many sleep between two attempts. */
  begunIn(queue: string): Promise<{ running: number; retrying: number }> {
    return this.session.db
      .selectFrom("runs")
      .select(sql<number>`count(*) filter (where "status" = 'running')`.as("running"))
      .select(sql<number>`count("wakeAt") filter (where "status" = 'queued')`.as("retrying"))
      .where(BEGUN)
      .where("queue", "=", queue)
      .executeTakeFirstOrThrow();
  }

  claim(runs: readonly RunRow[]): Promise<void> {
    const claims = runs.map(({ seq, status, node, attempts, startedAt, retriedAt }) => ({
      seq,
      status,
      node,
      attempts,
      startedAt,
      retriedAt,
      reason: null,
    }));
    return this.session.updateRows("runs", "seq", claims);
  }

  /** Undoes claims whose attempts never began. */
  unclaim(runs: readonly RunRow[]): Promise<void> {
    const queued = runs.map(({ seq, attempts, startedAt }) => ({
      seq,
      status: "queued" as const,
      attempts: attempts - 1,
      startedAt: attempts > 1 ? startedAt : null,
    }));
    return this.session.updateRows("runs", "seq", queued);
  }

  redirect(runs: Pick<RunRow, "seq" | "line">[]): Promise<void> {
    return this.session.updateRows("runs", "seq", runs);
  }

  leaveTraces(traces: Pick<RunRow, "seq" | "trace">[]): Promise<void> {
    return this.session.updateRows("runs", "seq", traces);
  }

  askToCancel(runs: Pick<RunRow, "seq" | "cancelReason">[]): Promise<void> {
    return this.session.updateRows("runs", "seq", runs);
  }

  requeue(runs: Pick<RunRow, "seq" | "wakeAt" | "reruns" | "earlierAttempts" | "reason">[]): Promise<void> {
    const queued = runs.map((run) => ({ ...run, status: "queued" as const, trace: null }));
    return this.session.updateRows("runs", "seq", queued);
  }

  finish(runs: readonly RunEnd[]): Promise<void> {
    return this.session.updateRows("runs", "seq", runs);
  }

  /** Ends runs that are not executing. */
  withdraw(runs: Pick<RunRow, "seq" | "status" | "finishedAt" | "reason">[]): Promise<void> {
    return this.session.updateRows(
      "runs",
      "seq",
      runs.map((run) => ({ ...run, wakeAt: null })),
    );
  }
}
