import { sql } from "kysely";
import { LAST_SUCCESS } from "../run-queries.ts";
import type { Session } from "../session.ts";
import type { VigilRow } from "./rows.ts";
import { asksFor, rulesOr } from "./watched.ts";

export class Vigils {
  constructor(private readonly session: Session) {}

  of(jobIds: readonly number[]): Promise<VigilRow[]> {
    return this.session.db.selectFrom("vigils").selectAll().where(this.session.among("jobId", jobIds)).execute();
  }

  /** The soonest first. */
  next(limit: number): Promise<Pick<VigilRow, "jobId" | "dueAt">[]> {
    return this.session.db.selectFrom("vigils").select(["jobId", "dueAt"]).orderBy("dueAt").limit(limit).execute();
  }

  /** The jobs whose vigil must begin, change or end, and the overdue ones that have succeeded. */
  async outdated(names: readonly string[] | "all", defaultRules: string): Promise<number[]> {
    const { session } = this;
    const isWanted = sql`"enabled" = 1 and "deleted" = 0 and ${asksFor(session, "noSuccessFor", defaultRules)}`;
    const isOutdated = sql<boolean>`case
      when not (${isWanted}) then "since" is not null
      when "since" is null or "rules" <> ${rulesOr(defaultRules)} then true
      when "isOverdue" = 1 then ${LAST_SUCCESS} > "since" else false end`;
    const all = session.db.selectFrom("jobs").leftJoin("vigils", "jobId", "id").select("id").where(isOutdated);
    return (await (names === "all" ? all : all.where(session.among("name", names))).execute()).map(({ id }) => id);
  }

  lastSuccesses(jobIds: readonly number[]): Promise<{ id: number; at: number | null }[]> {
    const { db, among } = this.session;
    return db
      .selectFrom("jobs")
      .select(["id", LAST_SUCCESS.as("at")])
      .where(among("id", jobIds))
      .execute();
  }

  /** Of these jobs, only those in `vigils` have one afterwards. */
  async replace(jobIds: readonly number[], vigils: readonly VigilRow[]): Promise<void> {
    await this.session.db.deleteFrom("vigils").where(this.session.among("jobId", jobIds)).execute();
    await this.session.insertRows("vigils", vigils, "jobId");
  }
}
