import { type RawBuilder, sql } from "kysely";
import { FAILING } from "./job-list.ts";
import type { JoinRow, LinkRow } from "./rows.ts";
import { ACTIVE, FINISHED, type NamedRun, selectAbridgedRuns } from "./run-queries.ts";
import type { Session } from "./session.ts";

export type NamedLink = LinkRow & { job: string; upstream: string };

const nameOf = (column: keyof LinkRow) => sql<string>`(select "name" from "jobs" where "id" = ${sql.ref(column)})`;

/** Which job follows which, and how far each start of a flow has got. */
export class Flows {
  constructor(private readonly session: Session) {}

  private links() {
    const links = this.session.db.selectFrom("links").selectAll();
    return links.select([nameOf("jobId").as("job"), nameOf("upstreamId").as("upstream")]);
  }

  allLinks(): Promise<NamedLink[]> {
    return this.links().execute();
  }

  /** Of the jobs that are in a flow, those with an unfinished run and those that are failing. */
  async standing(): Promise<Record<"running" | "failing", Set<string>>> {
    const linked = this.session.db
      .selectFrom("jobs")
      .select("name")
      .where(sql<boolean>`"id" in (select "jobId" from "links" union select "upstreamId" from "links")`);
    const where = async (holds: RawBuilder<boolean>) =>
      new Set((await linked.where(holds).execute()).map(({ name }) => name));
    return {
      running: await where(sql`exists (select 1 from "runs" where "jobId" = "jobs"."id" and "finishedAt" is null)`),
      failing: await where(FAILING),
    };
  }

  linksFrom(upstreamIds: readonly number[]): Promise<NamedLink[]> {
    return this.links().where(this.session.among("upstreamId", upstreamIds)).orderBy("jobId").execute();
  }

  linksTo(jobId: number): Promise<NamedLink[]> {
    return this.links().where("jobId", "=", jobId).orderBy("upstreamId").execute();
  }

  async replaceLinks(jobIds: readonly number[], links: readonly LinkRow[]): Promise<void> {
    await this.session.db.deleteFrom("links").where(this.session.among("jobId", jobIds)).execute();
    await this.session.insertRows("links", links, "jobId");
  }

  /** Tells the unfinished runs of a firing how it stands, if `fault` is given. Answers whether there are any. */
  async firingGoesOn(jobId: number, firing: number, fault: string | null): Promise<boolean> {
    const { db } = this.session;
    const isSibling = sql<boolean>`${ACTIVE} and "jobId" = ${jobId} and "firing" = ${firing}`;
    const siblings =
      fault === null
        ? db.selectFrom("runs").select("seq").where(isSibling).limit(1)
        : db.updateTable("runs").set({ firingFault: fault }).where(isSibling).returning("seq");
    return (await siblings.execute()).length > 0;
  }

  /** With those of its resumes. */
  async runsOfFiring(jobId: number, firing: number): Promise<NamedRun[]> {
    const runs = selectAbridgedRuns(this.session)
      .where("jobId", "=", jobId)
      .where("seq", ">=", firing)
      .where(sql<boolean>`("firing" = ${firing} or "resumes" = ${firing})`);
    return runs.where(ACTIVE).unionAll(runs.where(FINISHED)).orderBy("seq").execute();
  }

  /** All but the firing that began the flow, oldest first. */
  runsOfFlow(flow: string, afterSeq: number, limit: number): Promise<NamedRun[]> {
    return selectAbridgedRuns(this.session)
      .where("flow", "=", flow)
      .where("seq", ">", afterSeq)
      .orderBy("seq")
      .limit(limit)
      .execute();
  }

  join(flow: string, jobId: number): Promise<JoinRow | undefined> {
    return this.session.db
      .selectFrom("joins")
      .selectAll()
      .where("flow", "=", flow)
      .where("jobId", "=", jobId)
      .executeTakeFirst();
  }

  async saveJoin(join: JoinRow): Promise<void> {
    const { state, updatedAt, arrivals } = join;
    await this.session.db
      .insertInto("joins")
      .values(join)
      .onConflict((conflict) => conflict.columns(["flow", "jobId"]).doUpdateSet({ state, updatedAt, arrivals }))
      .execute();
  }

  /** Takes the open joins that nothing can reach any more, since their flow has no unfinished run. */
  takeStrandedJoins(flows?: readonly string[]): Promise<JoinRow[]> {
    const hasRun = sql`exists (select 1 from "runs" where "runs"."flow" = "joins"."flow" and ${ACTIVE})`;
    const joins = this.session.db
      .selectFrom("joins")
      .selectAll()
      .where(sql<boolean>`"state" = 'open' and not ${hasRun}`);
    return (flows ? joins.where(this.session.among("flow", flows)) : joins)
      .modifyEnd(this.session.locks.skipping)
      .execute();
  }

  /** Answers how many it removed. */
  async removeOldJoins(before: number, limit: number): Promise<number> {
    const old = sql`select "flow", "jobId" from "joins" where "updatedAt" < ${before} and "state" <> 'open' limit ${limit}`;
    const removed = this.session.db.deleteFrom("joins").where(sql<boolean>`("flow", "jobId") in (${old})`);
    return (await removed.returning("jobId").execute()).length;
  }
}
