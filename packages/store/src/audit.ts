import type { AuditQuery, Deed } from "@belfry/model";
import { sql } from "kysely";
import type { AuditRow } from "./rows.ts";
import type { Session } from "./session.ts";

const asJson = (value: unknown) => (value === undefined ? null : JSON.stringify(value));

/** Who did what. A deed is written in the transaction that does it. */
export class Audit {
  constructor(private readonly session: Session) {}

  async add(actor: string, at: number, deeds: readonly Deed[]): Promise<void> {
    if (deeds.length === 0) return;
    const seqs = await this.session.reserveNumbers("audit", deeds.length);
    const rows = deeds.map(({ kind, action, name, runId = null, before, after }, index) => {
      return { seq: seqs[index], at, actor, kind, action, name, runId, before: asJson(before), after: asJson(after) };
    });
    await this.session.insertRows("audit", rows, "seq");
  }

  /** Newest first. */
  find(filter: Pick<AuditQuery, "actor" | "kind" | "name">, beforeSeq: number, limit: number): Promise<AuditRow[]> {
    let found = this.session.db.selectFrom("audit").selectAll().where("seq", "<", beforeSeq);
    for (const column of ["actor", "kind", "name"] as const) {
      if (filter[column] !== undefined) found = found.where(column, "=", filter[column]);
    }
    return found.orderBy("seq", "desc").limit(limit).execute();
  }

  /** Answers with how many it removed. The newest stays, so that its number is not given out again. */
  async removeOld(before: number, limit: number): Promise<number> {
    const { db } = this.session;
    const oldest = db.selectFrom("audit").select("seq").orderBy("seq").limit(limit);
    const old = db.deleteFrom("audit").where("seq", "in", oldest).where("at", "<", before);
    return (await old.where("seq", "<", sql<number>`(select max("seq") from "audit")`).returning("seq").execute())
      .length;
  }
}
