import type { Notify } from "@belfry/model";
import { sql } from "kysely";
import type { JobIndex, JobRow, RunRow } from "../rows.ts";
import { BEGUN, REAL } from "../run-queries.ts";
import type { Session } from "../session.ts";

export type WatchedJob = Pick<JobRow & JobIndex, "id" | "name" | "enabled" | "notify">;
export type WatchedRun = Pick<
  RunRow,
  "seq" | "id" | "status" | "reason" | "slot" | "count" | "startedAt" | "finishedAt"
>;

export const rulesOr = (defaultRules: string) => sql<string>`coalesce("notify", ${defaultRules})`;

export function asksFor({ contains }: Session, key: keyof Notify, defaultRules: string) {
  return contains(rulesOr(defaultRules), `"${key}":`);
}

/** Jobs and runs, as far as alerts need them. */
export class Watched {
  constructor(private readonly session: Session) {}

  jobs(ids: readonly number[]): Promise<WatchedJob[]> {
    const jobs = this.session.db.selectFrom("jobs").select(["id", "name", "enabled", "notify"]);
    return jobs.where(this.session.among("id", ids)).where("deleted", "=", 0).execute();
  }

  runs(seqs: readonly number[]): Promise<WatchedRun[]> {
    return this.session.db
      .selectFrom("runs")
      .select(["seq", "id", "status", "reason", "slot", "count", "startedAt", "finishedAt"])
      .where(this.session.among("seq", seqs))
      .execute();
  }

  /** The runs under way whose job has a rule on how long they may take. */
  timedRuns(defaultRules: string): Promise<Pick<RunRow & JobIndex, "seq" | "jobId" | "startedAt" | "notify">[]> {
    const ofItsJob = (value: unknown) => sql`(select ${value} from "jobs" where "jobs"."id" = "runs"."jobId")`;
    return this.session.db
      .selectFrom("runs")
      .select(["seq", "jobId", "startedAt", ofItsJob(sql`"notify"`).$castTo<string | null>().as("notify")])
      .where(BEGUN)
      .where(REAL)
      .where(ofItsJob(asksFor(this.session, "longerThan", defaultRules)).$castTo<boolean>())
      .execute();
  }
}
