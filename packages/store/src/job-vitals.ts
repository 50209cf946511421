import { sql } from "kysely";
import { FAILING } from "./job-list.ts";
import { asLines } from "./jobs.ts";
import type { Flag } from "./rows.ts";
import { LAST_SUCCESS } from "./run-queries.ts";
import type { Session } from "./session.ts";

const IS_FAILING = sql<Flag>`case when ${FAILING} then 1 else 0 end`;
const NOTIFIES = sql<Flag>`case when "notify" <> '[]' then 1 else 0 end`;

/** Jobs as a monitor sees them. Without tags, every enabled job is meant. */
export class JobVitals {
  constructor(private readonly session: Session) {}

  private tagged(tags: readonly string[]) {
    const { db, contains } = this.session;
    const enabled = db.selectFrom("jobs").where("deleted", "=", 0).where("enabled", "=", 1);
    const hasTag = tags.map((tag) => contains(sql`"tags"`, asLines([tag])));
    return hasTag.length === 0 ? enabled : enabled.where(({ or }) => or(hasTag));
  }

  count(tags: readonly string[]): Promise<{ all: number; failing: number }> {
    const failing = sql<number>`count(*) filter (where ${FAILING})`.as("failing");
    return this.tagged(tags)
      .select([sql<number>`count(*)`.as("all"), failing])
      .executeTakeFirstOrThrow();
  }

  /** Failing jobs first, then those with alerts of their own, then the oldest, so that a new job displaces none. */
  foremost(
    tags: readonly string[],
    limit: number,
  ): Promise<{ name: string; failing: Flag; paused: Flag; succeededAt: number | null }[]> {
    const chosen = this.tagged(tags).select("id").orderBy(IS_FAILING, "desc").orderBy(NOTIFIES, "desc").orderBy("id");
    return this.session.db
      .selectFrom("jobs")
      .select(["name", "paused", IS_FAILING.as("failing"), LAST_SUCCESS.as("succeededAt")])
      .where("id", "in", chosen.limit(limit))
      .orderBy("id")
      .execute();
  }
}
