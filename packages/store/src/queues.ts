import type { Flag, QueueRow } from "./rows.ts";
import type { Session } from "./session.ts";

export class Queues {
  constructor(private readonly session: Session) {}

  all(): Promise<Omit<QueueRow, "recentStarts">[]> {
    return this.session.db.selectFrom("queues").select(["name", "document", "paused"]).orderBy("name").execute();
  }

  /** Leaves the state of an existing queue as it is. */
  async save(name: string, document: string): Promise<void> {
    await this.session.db
      .insertInto("queues")
      .values({ name, document, paused: 0, recentStarts: "[]" })
      .onConflict((conflict) => conflict.column("name").doUpdateSet({ document }))
      .execute();
  }

  async remove(name: string): Promise<void> {
    await this.session.db.deleteFrom("queues").where("name", "=", name).execute();
  }

  setPaused(name: string, paused: Flag): Promise<void> {
    return this.session.updateRows("queues", "name", [{ name, paused }]);
  }

  /** Takes a queue's row, which guards its limits. Answers with its recent starts, unless another node has it. */
  async take(name: string): Promise<number[] | undefined> {
    const queue = this.session.db.selectFrom("queues").select("recentStarts").where("name", "=", name);
    const row = await queue.modifyEnd(this.session.locks.skipping).executeTakeFirst();
    return row && JSON.parse(row.recentStarts);
  }

  recordStarts(name: string, times: readonly number[]): Promise<void> {
    return this.session.updateRows("queues", "name", [{ name, recentStarts: JSON.stringify(times) }]);
  }
}
