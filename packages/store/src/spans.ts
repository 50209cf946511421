import type { RunStatus } from "@belfry/model";
import { sql } from "kysely";
import type { RunRow } from "./rows.ts";
import { ACTIVE, FINISHED, REAL, type SeqWindow, within } from "./run-queries.ts";
import type { Session } from "./session.ts";

/** A span of time, cut into parts of `partMs`. A run that is under way reaches until `now`. */
export interface Grid {
  from: number;
  until: number;
  partMs: number;
  now: number;
}

export interface SpanGroup {
  jobId: number;
  status: RunStatus;
  from: number;
  until: number;
  count: number;
  seq: number;
}

const BEGIN = sql<number>`coalesce("startedAt", "dueAt")`;
const endOf = (now: number) =>
  sql<number>`case when "startedAt" is null then coalesce("lastSlot", "dueAt") else coalesce("finishedAt", ${now}) end`;
const partOf = (time: unknown, { from, partMs }: Grid) =>
  sql<number>`(${time} - cast(${from} as bigint)) / cast(${partMs} as bigint)`;

/** Runs as stretches of time. */
export class Spans {
  constructor(private readonly session: Session) {}

  private touching({ from, until, now }: Grid) {
    return this.session.db.selectFrom("runs").where(REAL).where(BEGIN, "<=", until).where(endOf(now), ">=", from);
  }

  /** The jobs' records, gathered by status and by the part in which they begin. */
  async ofJobs(jobIds: readonly number[], grid: Grid): Promise<(SpanGroup & Pick<RunRow, "id">)[]> {
    const groups = (state: typeof ACTIVE) =>
      this.touching(grid)
        .where(this.session.among("jobId", jobIds))
        .where(state)
        .select(["jobId", "status", partOf(BEGIN, grid).as("part"), sql<number>`max("seq")`.as("seq")])
        .select([sql<number>`min(${BEGIN})`.as("from"), sql<number>`max(${endOf(grid.now)})`.as("until")])
        .select(sql<number>`cast(sum("count") as bigint)`.as("count"))
        .groupBy(["jobId", "status", "part"]);
    return this.session.db
      .selectFrom(groups(ACTIVE).unionAll(groups(FINISHED)).as("groups"))
      .selectAll()
      .select(sql<string>`(select "id" from "runs" where "runs"."seq" = "groups"."seq")`.as("id"))
      .orderBy("from")
      .execute();
  }

  /** How many started runs of a window, or unfinished ones, reach from which part to which. */
  load(runs: SeqWindow | "unfinished", grid: Grid, jobIds: readonly number[] | undefined) {
    return this.touching(grid)
      .where(runs === "unfinished" ? ACTIVE : sql<boolean>`${within(runs)} and "finishedAt" + 0 is not null`)
      .where("startedAt", "is not", null)
      .$if(jobIds !== undefined, (runs) => runs.where(this.session.among("jobId", jobIds ?? [])))
      .select([partOf(BEGIN, grid).as("firstPart"), partOf(endOf(grid.now), grid).as("lastPart")])
      .select(sql<number>`count(*)`.as("count"))
      .groupBy(["firstPart", "lastPart"])
      .execute();
  }
}
