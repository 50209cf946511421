import type { EventRow } from "./rows.ts";
import type { Session } from "./session.ts";

export type NewEvent = Pick<EventRow, "kind"> & Partial<Omit<EventRow, "seq" | "at">>;

/** What may be worth an alert. An event is written in the transaction in which it happens. */
export class Events {
  constructor(private readonly session: Session) {}

  async add(at: number, events: readonly NewEvent[]): Promise<void> {
    const seqs = await this.session.reserveNumbers("events", events.length);
    const blank = { at, jobId: null, runSeq: null, firing: null, count: 1, node: null };
    const rows = events.map((event, index) => ({ seq: seqs[index], ...blank, ...event }));
    await this.session.insertRows("events", rows, "seq");
  }

  /** In the order in which they happened to each job. */
  after(seq: number, limit: number): Promise<EventRow[]> {
    return this.session.db
      .selectFrom("events")
      .selectAll()
      .where("seq", ">", seq)
      .orderBy("seq")
      .limit(limit)
      .execute();
  }

  async remove(seqs: readonly number[]): Promise<void> {
    await this.session.db.deleteFrom("events").where(this.session.among("seq", seqs)).execute();
  }
}
