import type { JobState } from "@belfry/model";
import { sql } from "kysely";
import { asLines, JOB_COLUMNS } from "./jobs.ts";
import type { JobRow } from "./rows.ts";
import type { Session } from "./session.ts";

export type ListedJob = JobRow & { state: JobState };

export interface JobFilter {
  words: readonly string[];
  tag?: string;
  state?: JobState;
  source?: string;
}

// The first term is the condition of the index "jobsFailing", to the letter.
export const FAILING = sql<boolean>`(("failedFiring" is not null or "problem" is not null) and "enabled" = 1)`;

const STATE = sql<JobState>`case
  when ${FAILING} then 'failing'
  when "enabled" = 0 then 'disabled'
  when "paused" = 1 then 'paused'
  when "hasSlots" = 0 then (case when "atStartup" = 1 then 'scheduled' else 'manual' end)
  when "dueAt" is not null or "atStartup" = 1 then 'scheduled'
  when exists (select 1 from "runs" where "jobId" = "jobs"."id" and "finishedAt" is null) then 'scheduled'
  else 'ended' end`;

export function isNarrowed({ words, tag, state, source }: JobFilter): boolean {
  return words.length > 0 || (tag ?? state ?? source) !== undefined;
}

function matching({ contains }: Session, { words, tag, state, source }: JobFilter) {
  const conditions = [sql<boolean>`1 = 1`, ...words.map((word) => contains(sql`"searchText"`, word))];
  if (tag !== undefined) conditions.push(contains(sql`"tags"`, asLines([tag])));
  if (state !== undefined) conditions.push(sql`${STATE} = ${state}`);
  if (source !== undefined) conditions.push(sql`"source" = ${source}`);
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}

/** Jobs as people look for them. */
export class JobList {
  constructor(private readonly session: Session) {}

  private live() {
    return this.session.db.selectFrom("jobs").where("deleted", "=", 0);
  }

  private select() {
    return this.live().select(JOB_COLUMNS).select(STATE.as("state"));
  }

  get(name: string): Promise<ListedJob | undefined> {
    return this.select().where("name", "=", name).executeTakeFirst();
  }

  named(names: readonly string[]): Promise<ListedJob[]> {
    return this.select().where(this.session.among("name", names)).orderBy("name").execute();
  }

  /** Failing jobs first, then by name, starting past `after`. */
  async find(filter: JobFilter, after: { failing: boolean; name: string }, limit: number): Promise<ListedJob[]> {
    // Where few jobs may match, reading the table in its own order is five times as quick as walking the names.
    const name = isNarrowed(filter) ? sql<string>`("name" || '')` : sql<string>`"name"`;
    const found = this.select().where(matching(this.session, filter)).orderBy(name);
    const failing = after.failing
      ? await found.where(FAILING).where("name", ">", after.name).limit(limit).execute()
      : [];
    if (filter.state === "failing") return failing;
    const others = found.where(sql<boolean>`not ${FAILING}`).where(name, ">", after.failing ? "" : after.name);
    return [...failing, ...(await others.limit(limit - failing.length).execute())];
  }

  async idsMatching(filter: JobFilter): Promise<number[]> {
    // As one text: a hundred thousand rows take ten times as long to hand over.
    const all = sql<string | null>`string_agg(cast("id" as text), ',')`.as("ids");
    const { ids } = await this.live().select(all).where(matching(this.session, filter)).executeTakeFirstOrThrow();
    return JSON.parse(`[${ids ?? ""}]`);
  }

  withIds(ids: readonly number[]): Promise<ListedJob[]> {
    return this.select().where(this.session.among("id", ids)).execute();
  }

  /** Each set of tags that is in use, as `asLines` wrote it. */
  countByTags(): Promise<{ tags: string; count: number }[]> {
    const tagged = this.live().where("tags", "<>", "");
    return tagged
      .select(["tags", sql<number>`count(*)`.as("count")])
      .groupBy("tags")
      .execute();
  }

  async countByState(): Promise<{ state: JobState; count: number }[]> {
    // Grouping sorts every row, so the scheduled jobs, which are most, are counted as what the others leave.
    const count = sql<number>`count(*)`.as("count");
    const counted = await this.live()
      .where(STATE, "<>", "scheduled")
      .select([sql<JobState | null>`${STATE}`.as("state"), count])
      .groupBy("state")
      .unionAll(this.live().select([sql<null>`null`.as("state"), count]))
      .execute();
    const others = counted.flatMap(({ state, count }) => (state === null ? [] : { state, count }));
    const total = counted.find(({ state }) => state === null)?.count ?? 0;
    return [...others, { state: "scheduled", count: others.reduce((left, { count }) => left - count, total) }];
  }

  async upcoming(limit: number): Promise<{ jobs: ListedJob[]; total: number }> {
    const isUpcoming = sql<boolean>`"dueAt" is not null and "paused" = 0`;
    const jobs = await this.select().where(isUpcoming).orderBy("dueAt").limit(limit).execute();
    const { total } = await this.live()
      .where(isUpcoming)
      .select(sql<number>`count(*)`.as("total"))
      .executeTakeFirstOrThrow();
    return { jobs, total };
  }

  /** Names to suggest for one that was not found. */
  async namesNear(name: string, limit: number): Promise<string[]> {
    const names = this.live().select("name").limit(limit);
    const before = await names.where("name", "<", name).orderBy("name", "desc").execute();
    const after = await names.where("name", ">", name).orderBy("name").execute();
    return [...before, ...after].map((row) => row.name);
  }
}
