import { FAILURE_STATUSES } from "@belfry/model";
import { sql } from "kysely";
import { ACTIVE, FINISHED } from "../run-queries.ts";
import type { Session } from "../session.ts";
import type { StreakRow } from "./rows.ts";

function firingHas(condition: unknown, jobId: string, firing: string) {
  return sql<boolean>`exists (
    select 1 from "runs" where "jobId" = ${sql.ref(jobId)} and ${condition} and "firing" = ${sql.ref(firing)})`;
}

export class Streaks {
  constructor(private readonly session: Session) {}

  of(jobIds: readonly number[]): Promise<StreakRow[]> {
    return this.session.db.selectFrom("streaks").selectAll().where(this.session.among("jobId", jobIds)).execute();
  }

  /** The jobs whose promising firing is over, or whose snooze is. */
  async ripe(limit: number): Promise<number[]> {
    const streaks = this.session.db.selectFrom("streaks").select("jobId").limit(limit);
    const isUnderWay = firingHas(ACTIVE, "streaks.jobId", "streaks.goodFiring");
    const ending = await streaks.where(sql<boolean>`"goodRun" is not null and not ${isUnderWay}`).execute();
    const reminding = await streaks.where(sql<boolean>`"remind" = 1`).execute();
    return [...ending, ...reminding].map(({ jobId }) => jobId);
  }

  /** How the firings of these runs stand. In one statement, so that a run which fails meanwhile is seen either way. */
  firingsOf(runSeqs: readonly number[]): Promise<{ seq: number; outcome: "underWay" | "failed" | "succeeded" }[]> {
    const { db, among } = this.session;
    const failed = sql`${FINISHED} and "seq" >= "good"."firing" and ${among("status", FAILURE_STATUSES)}`;
    const outcome = sql<"underWay" | "failed" | "succeeded">`case
      when ${firingHas(failed, "good.jobId", "good.firing")} then 'failed'
      when ${firingHas(ACTIVE, "good.jobId", "good.firing")} then 'underWay' else 'succeeded' end`;
    return db
      .selectFrom("runs as good")
      .select(["seq", outcome.as("outcome")])
      .where(among("seq", runSeqs))
      .execute();
  }

  /** Of these jobs, only those in `streaks` have one afterwards. */
  async replace(jobIds: readonly number[], streaks: readonly StreakRow[]): Promise<void> {
    await this.session.db.deleteFrom("streaks").where(this.session.among("jobId", jobIds)).execute();
    await this.session.insertRows("streaks", streaks, "jobId");
  }
}
