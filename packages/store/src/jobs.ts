import { sql } from "kysely";
import type { Flag, JobIndex, JobRow, Position, RevisionRow } from "./rows.ts";
import type { Session } from "./session.ts";

export const JOB_COLUMNS = [
  "id",
  "name",
  "revision",
  "enabled",
  "paused",
  "deleted",
  "nextSlot",
  "lastSlot",
  "delayFrom",
  "replaySlot",
  "dueAt",
  "failedFiring",
  "problem",
  "source",
] as const satisfies (keyof JobRow)[];

/** Jobs as the engine changes them. */
export class Jobs {
  constructor(private readonly session: Session) {}

  private select() {
    return this.session.db.selectFrom("jobs").select(JOB_COLUMNS);
  }

  /** Deleted jobs too. */
  byNames(names: readonly string[]): Promise<JobRow[]> {
    return this.select().where(this.session.among("name", names)).execute();
  }

  /** A job's row guards its schedule and its overlap rule. Rows are taken in one order, so nodes cannot deadlock. */
  lock(ids: readonly number[]): Promise<JobRow[]> {
    return this.select()
      .where(this.session.among("id", ids))
      .orderBy("id")
      .modifyEnd(this.session.locks.waiting)
      .execute();
  }

  /** Deleted jobs too, in pages. */
  after(id: number, limit: number): Promise<JobRow[]> {
    return this.select().where("id", ">", id).orderBy("id").limit(limit).execute();
  }

  /** Takes due jobs that no other node has taken. */
  takeDue(until: number, limit: number): Promise<JobRow[]> {
    const due = this.select().where("dueAt", "<=", until).orderBy("dueAt").limit(limit);
    return due.modifyEnd(this.session.locks.skipping).execute();
  }

  /** The jobs with a slot by `now` that has no verdict, also those that are waiting out their jitter. */
  behind(now: number): Promise<JobRow[]> {
    return this.select()
      .where(sql<boolean>`"problem" is null and ("dueAt" <= ${now} or "nextSlot" <= ${now} or "delayFrom" is not null)`)
      .execute();
  }

  dueBetween(after: number, until: number): Promise<Pick<JobRow, "id" | "revision" | "dueAt">[]> {
    const jobs = this.session.db.selectFrom("jobs").select(["id", "revision", "dueAt"]).orderBy("dueAt");
    return jobs.where("dueAt", ">", after).where("dueAt", "<=", until).execute();
  }

  /** The earliest time at which a job is due or a run wakes. */
  async nextDeadline(): Promise<number | null> {
    const { rows } = await sql<{ at: number | null }>`
      select min("at") as "at" from (
        select min("dueAt") as "at" from "jobs" where "dueAt" is not null
        union all select min("wakeAt") from "runs" where "wakeAt" is not null
      ) as "deadlines"`.execute(this.session.db);
    return rows[0]?.at ?? null;
  }

  /** The latest slot with a verdict, among the jobs that have slots ahead. */
  async latestPassedSlot(): Promise<number | null> {
    const jobs = this.session.db.selectFrom("jobs").where(sql<boolean>`"dueAt" + 0 is not null`);
    return (await jobs.select(({ fn }) => fn.max("lastSlot").as("slot")).executeTakeFirstOrThrow()).slot;
  }

  withStartupSchedule(): Promise<JobRow[]> {
    return this.select().where("atStartup", "=", 1).where("enabled", "=", 1).where("deleted", "=", 0).execute();
  }

  inQueue(queue: string): Promise<JobRow[]> {
    return this.select().where("queue", "=", queue).where("deleted", "=", 0).execute();
  }

  ofSource(source: string): Promise<JobRow[]> {
    return this.select().where("source", "=", source).where("deleted", "=", 0).execute();
  }

  notifying(channel: string): Promise<JobRow[]> {
    return this.select()
      .where(this.session.contains(sql`"notify"`, `"channel":"${channel}"`))
      .where("deleted", "=", 0)
      .execute();
  }

  exceptingCalendar(calendar: string): Promise<JobRow[]> {
    return this.select()
      .where(this.session.contains(sql`"calendars"`, asLines([calendar])))
      .where("deleted", "=", 0)
      .execute();
  }

  reserveIds(count: number): Promise<number[]> {
    return this.session.reserveNumbers("jobs", count);
  }

  async save(created: (JobRow & JobIndex)[], changed: (JobRow & JobIndex)[], revisions: RevisionRow[]): Promise<void> {
    const clashes = [
      ...(await this.session.insertRows("jobs", created, "id")),
      ...(await this.session.insertRows("revisions", revisions, "jobId")),
    ];
    if (clashes.length > 0) throw new Error("A job was saved by two transactions at once.");
    await this.session.updateRows("jobs", "id", changed);
  }

  advance(jobs: (Position & { id: number })[]): Promise<void> {
    return this.session.updateRows("jobs", "id", jobs);
  }

  recordHealth(jobs: Pick<JobRow, "id" | "failedFiring">[]): Promise<void> {
    return this.session.updateRows("jobs", "id", jobs);
  }

  /** Takes a job off the loop until it is saved or the server starts again. */
  setAside(id: number, problem: string): Promise<void> {
    return this.session.updateRows("jobs", "id", [{ id, problem, dueAt: null }]);
  }

  async retryThoseSetAside(now: number): Promise<void> {
    await this.session.db
      .updateTable("jobs")
      .set({ problem: null, dueAt: now })
      .where("problem", "is not", null)
      .execute();
  }

  setPaused(ids: readonly number[], paused: Flag): Promise<void> {
    return this.session.updateRows(
      "jobs",
      "id",
      ids.map((id) => ({ id, paused })),
    );
  }

  setSource(ids: readonly number[], source: string): Promise<void> {
    return this.session.updateRows(
      "jobs",
      "id",
      ids.map((id) => ({ id, source })),
    );
  }

  rename(id: number, name: string): Promise<void> {
    return this.session.updateRows("jobs", "id", [{ id, name }]);
  }

  markDeleted(ids: readonly number[]): Promise<void> {
    const cleared = {
      nextSlot: null,
      delayFrom: null,
      replaySlot: null,
      dueAt: null,
      failedFiring: null,
      problem: null,
    };
    return this.session.updateRows(
      "jobs",
      "id",
      ids.map((id) => ({ id, deleted: 1, ...cleared })),
    );
  }
}

export function asLines(items: readonly string[]): string {
  return items.length === 0 ? "" : `\n${items.join("\n")}\n`;
}
