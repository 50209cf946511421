import type { RevisionRow } from "./rows.ts";
import type { Session } from "./session.ts";

export class Revisions {
  constructor(private readonly session: Session) {}

  private select() {
    return this.session.db.selectFrom("revisions").selectAll("revisions");
  }

  current(jobIds: readonly number[]): Promise<RevisionRow[]> {
    return this.select()
      .innerJoin("jobs", (join) =>
        join.onRef("jobs.id", "=", "jobId").onRef("jobs.revision", "=", "revisions.revision"),
      )
      .where(this.session.among("jobs.id", jobIds))
      .execute();
  }

  get(jobId: number, revision: number): Promise<RevisionRow | undefined> {
    return this.select().where("jobId", "=", jobId).where("revision", "=", revision).executeTakeFirst();
  }

  /** Newest first. */
  before(jobId: number, revision: number, limit: number): Promise<RevisionRow[]> {
    const older = this.select().where("jobId", "=", jobId).where("revision", "<", revision);
    return older.orderBy("revision", "desc").limit(limit).execute();
  }
}
