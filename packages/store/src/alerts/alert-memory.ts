import { type Expression, type SqlBool, sql } from "kysely";
import type { Session } from "../session.ts";
import { OPEN, WAITING } from "./alerts.ts";
import { PENDING } from "./messages.ts";

/** What alerts must let go of when the world changes under them. */
export class AlertMemory {
  constructor(private readonly session: Session) {}

  /** A deleted job that returns begins afresh, so that its first failure is news. */
  async forgetJobs(jobIds: readonly number[]): Promise<void> {
    const { db, among } = this.session;
    for (const table of ["streaks", "vigils", "snoozes"] as const) {
      await db.deleteFrom(table).where(among("jobId", jobIds)).execute();
    }
    await db.updateTable("alerts").set({ isOpen: 0 }).where(OPEN).where(among("jobId", jobIds)).execute();
  }

  async forgetChannelsBut(names: readonly string[], now: number): Promise<void> {
    const { db, among } = this.session;
    const isGone = sql<boolean>`not (${among("channel", names)})`;
    await this.dropUnsent(isGone, "The channel was deleted.", now);
    await db.updateTable("alerts").set({ isOpen: 0 }).where(OPEN).where(isGone).execute();
    if (names.length > 0) return;
    // Without a channel no events are stored, so these would fall behind.
    for (const table of ["events", "streaks", "vigils"] as const) await db.deleteFrom(table).execute();
  }

  /** What a backup had yet to send has been sent since, or is stale. */
  async forgetUnsent(now: number): Promise<void> {
    await this.dropUnsent(sql<boolean>`true`, "Belfry was restored from a backup.", now);
    await this.session.db.deleteFrom("events").execute();
    await this.session.db.deleteFrom("vigils").execute();
    await this.session.db.deleteFrom("snoozes").where("until", "<=", now).execute();
    await this.session.db.updateTable("streaks").set({ remind: 0 }).where("remind", "=", 1).execute();
  }

  private async dropUnsent(which: Expression<SqlBool>, answer: string, now: number): Promise<void> {
    const { db } = this.session;
    const pending = db.selectFrom("messages").select("seq").where(PENDING).where(which);
    await db.updateTable("alerts").set({ isOpen: 0 }).where(OPEN).where("messageSeq", "in", pending).execute();
    await db.updateTable("alerts").set({ state: "dropped", isOpen: 0 }).where(WAITING).where(which).execute();
    const dropped = { state: "dropped", answer, endedAt: now, body: null } as const;
    await db.updateTable("messages").set(dropped).where(PENDING).where(which).execute();
  }
}
