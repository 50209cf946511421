import { sql } from "kysely";
import type { Session } from "../session.ts";
import type { MessageRow } from "./rows.ts";

export const PENDING = sql<boolean>`"state" = 'pending'`;

export class Messages {
  constructor(private readonly session: Session) {}

  async add(message: Omit<MessageRow, "seq">): Promise<MessageRow> {
    const [seq = 0] = await this.session.reserveNumbers("messages", 1);
    await this.session.db
      .insertInto("messages")
      .values({ seq, ...message })
      .execute();
    return { seq, ...message };
  }

  pending(): Promise<Pick<MessageRow, "route" | "nextAt">[]> {
    return this.session.db.selectFrom("messages").select(["route", "nextAt"]).where(PENDING).execute();
  }

  pendingOn(route: string): Promise<MessageRow | undefined> {
    return this.session.db
      .selectFrom("messages")
      .selectAll()
      .where(PENDING)
      .where("route", "=", route)
      .executeTakeFirst();
  }

  withNumbers(seqs: readonly number[]): Promise<MessageRow[]> {
    return this.session.db.selectFrom("messages").selectAll().where(this.session.among("seq", seqs)).execute();
  }

  /** Answers whether it was still pending. */
  async change(seq: number, change: Partial<MessageRow>): Promise<boolean> {
    const message = this.session.db.updateTable("messages").set(change).where("seq", "=", seq).where(PENDING);
    return (await message.returning("seq").execute()).length > 0;
  }

  /** Cuts short the wait for the next attempt. */
  async hurry(channel: string, now: number): Promise<void> {
    const messages = this.session.db.updateTable("messages").set({ nextAt: now }).where(PENDING);
    await messages.where("channel", "=", channel).execute();
  }

  async countAlerts(state: "pending" | "failed"): Promise<number> {
    const messages = this.session.db.selectFrom("messages").where(sql<boolean>`"state" = ${sql.lit(state)}`);
    const sum = sql<number>`cast(coalesce(sum("count"), 0) as bigint)`;
    return (await messages.select(sum.as("count")).executeTakeFirstOrThrow()).count;
  }

  /** Answers with how many it removed. The newest stays, so that its number is not given out again. */
  async removeOld(before: number, limit: number): Promise<number> {
    const { db } = this.session;
    const oldest = db.selectFrom("messages").select("seq").orderBy("seq").limit(limit);
    const old = db.deleteFrom("messages").where("seq", "in", oldest).where("endedAt", "<", before);
    return (await old.where("seq", "<", sql<number>`(select max("seq") from "messages")`).returning("seq").execute())
      .length;
  }
}
