import { sql } from "kysely";
import type { Session } from "../session.ts";
import type { SnoozeRow } from "./rows.ts";

/** Stands for a job's id in the snooze of everything. */
const EVERYTHING = 0;

export class Snoozes {
  constructor(private readonly session: Session) {}

  /** Without a job, for everything. */
  async put(jobId: number | null, until: number, by: string): Promise<void> {
    const snooze = { jobId: jobId ?? EVERYTHING, until, by };
    const insert = this.session.db.insertInto("snoozes").values(snooze);
    await insert.onConflict((conflict) => conflict.column("jobId").doUpdateSet(snooze)).execute();
  }

  private inForce(now: number) {
    return this.session.db.selectFrom("snoozes").selectAll("snoozes").where("until", ">", now);
  }

  /** Those of the jobs that have a snooze of their own, and null if everything has. */
  async among(jobIds: readonly number[], now: number): Promise<Set<number | null>> {
    const snoozes = await this.inForce(now)
      .where(this.session.among("jobId", [EVERYTHING, ...jobIds]))
      .execute();
    return new Set(snoozes.map(({ jobId }) => (jobId === EVERYTHING ? null : jobId)));
  }

  list(now: number, fromJobId: number, limit: number): Promise<(SnoozeRow & { job: string | null })[]> {
    const named = this.inForce(now).leftJoin("jobs", "id", "jobId").select("name as job");
    return named.where("jobId", ">=", fromJobId).orderBy("jobId").limit(limit).execute();
  }

  async firstEnd(): Promise<number | undefined> {
    const first = this.session.db.selectFrom("snoozes").select("until").orderBy("until").limit(1);
    return (await first.executeTakeFirst())?.until;
  }

  /** Removes those that are over, and has the troubles that they covered looked at again. */
  async end(now: number): Promise<void> {
    const { db, among } = this.session;
    const ended = await db.deleteFrom("snoozes").where("until", "<=", now).returning("jobId").execute();
    const jobIds = ended.map(({ jobId }) => jobId);
    const wasCovered = jobIds.includes(EVERYTHING) ? sql<boolean>`true` : among("jobId", jobIds);
    await db.updateTable("streaks").set({ remind: 1 }).where(wasCovered).execute();
    await db.updateTable("vigils").set({ dueAt: now }).where(wasCovered).where("isOverdue", "=", 1).execute();
  }
}
