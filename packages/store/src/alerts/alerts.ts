import { sql } from "kysely";
import type { Session } from "../session.ts";
import type { AlertRow, MessageRow } from "./rows.ts";

export const WAITING = sql<boolean>`"state" = 'waiting'`;
export const OPEN = sql<boolean>`"isOpen" = 1`;

export type OpenAlert = Pick<AlertRow, "seq" | "jobId" | "kind" | "route" | "channel" | "recipients">;

export class Alerts {
  constructor(private readonly session: Session) {}

  /** Begins a transaction that changes alerts, so that two nodes which both think they are the primary take turns. */
  async takeTurn(): Promise<void> {
    const { db, locks } = this.session;
    const installation = db.selectFrom("entries").select("name").where("kind", "=", "instance");
    await installation.where("name", "=", "id").modifyEnd(locks.waiting).execute();
  }

  reserveNumbers(count: number): Promise<number[]> {
    return this.session.reserveNumbers("alerts", count);
  }

  /** One whose `once` its route has had already is left out. */
  async add(alerts: readonly AlertRow[]): Promise<void> {
    await this.session.insertRows("alerts", alerts, "seq");
  }

  /** Oldest first. */
  open(jobIds: readonly number[]): Promise<OpenAlert[]> {
    const { db, among } = this.session;
    const alerts = db.selectFrom("alerts").select(["seq", "jobId", "kind", "route", "channel", "recipients"]);
    return alerts.where(OPEN).where(among("jobId", jobIds)).orderBy(sql`"seq" + 0`).execute();
  }

  async close(seqs: readonly number[]): Promise<void> {
    await this.session.db.updateTable("alerts").set({ isOpen: 0 }).where(this.session.among("seq", seqs)).execute();
  }

  /** The routes on which alerts wait, with when the first and the last were raised. Their number costs nothing. */
  async waitingRoutes(): Promise<{ route: string; firstAt: number; lastAt: number }[]> {
    const waiting = this.session.db.selectFrom("alerts").select(["route", "raisedAt"]).where(WAITING).limit(1);
    const routes = [];
    for (let route = ""; ;) {
      const first = await waiting.where("route", ">", route).orderBy(sql`"route", "seq"`).executeTakeFirst();
      if (!first) return routes;
      route = first.route;
      const last = await waiting.where("route", "<=", route).orderBy(sql`"route" desc, "seq" desc`).executeTakeFirst();
      routes.push({ route, firstAt: first.raisedAt, lastAt: (last ?? first).raisedAt });
    }
  }

  /** Oldest first. */
  waiting(route: string, limit: number): Promise<Pick<AlertRow, "seq" | "kind" | "raisedAt">[]> {
    const alerts = this.session.db.selectFrom("alerts").select(["seq", "kind", "raisedAt"]).where(WAITING);
    return alerts.where("route", "=", route).orderBy("seq").limit(limit).execute();
  }

  withNumbers(seqs: readonly number[]): Promise<AlertRow[]> {
    const { db, among } = this.session;
    return db.selectFrom("alerts").selectAll().where(among("seq", seqs)).orderBy("seq").execute();
  }

  async pack({ seq, route, lastAlert }: Pick<MessageRow, "seq" | "route" | "lastAlert">): Promise<void> {
    const packed = this.session.db.updateTable("alerts").set({ state: "packed", messageSeq: seq });
    await packed.where(WAITING).where("route", "=", route).where("seq", "<=", lastAlert).execute();
  }

  /** A message never arrived: its troubles are news again, and their ends are none. */
  async takeAsUnheard({ seq, route, firstAlert, lastAlert }: MessageRow): Promise<void> {
    const alerts = this.session.db.updateTable("alerts");
    const inMessage = (column: string) => sql<boolean>`${sql.ref(column)} between ${firstAlert} and ${lastAlert}`;
    await alerts.set({ isOpen: 0 }).where(inMessage("seq")).where("messageSeq", "=", seq).execute();
    await alerts
      .set({ state: "dropped" })
      .where(WAITING)
      .where("route", "=", route)
      .where(inMessage("closes"))
      .execute();
  }

  /** Newest first. */
  find(jobId: number | undefined, beforeSeq: number, limit: number): Promise<AlertRow[]> {
    const alerts = this.session.db.selectFrom("alerts").selectAll().where("seq", "<", beforeSeq);
    return (jobId === undefined ? alerts : alerts.where("jobId", "=", jobId))
      .orderBy("seq", "desc")
      .limit(limit)
      .execute();
  }

  async countWaiting(): Promise<number> {
    const waiting = this.session.db.selectFrom("alerts").where(WAITING);
    return (await waiting.select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow()).count;
  }

  /** Answers with how many it removed. */
  async removeOld(before: number, limit: number): Promise<number> {
    const { db } = this.session;
    const done = db.selectFrom("alerts").select("seq").where("isOpen", "=", 0).where("state", "<>", "waiting");
    const old = db.deleteFrom("alerts").where("seq", "in", done.orderBy("seq").limit(limit));
    return (await old.where("raisedAt", "<", before).returning("seq").execute()).length;
  }
}
