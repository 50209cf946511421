import { sql } from "kysely";
import type { ChangeRow } from "./rows.ts";
import type { Session } from "./session.ts";

/** Each node's notes take turns in this many rows. A reader that falls further behind sees a gap in the numbers. */
const PLACES = 64;

/** What each node has committed lately, for the others to read by sequence number. */
export class Changes {
  constructor(private readonly session: Session) {}

  async note(node: string, seq: number, note: string): Promise<void> {
    await this.session.db
      .insertInto("changes")
      .values({ node, place: seq % PLACES, seq, note })
      .onConflict((conflict) => conflict.columns(["node", "place"]).doUpdateSet({ seq, note }))
      .execute();
    await this.session.notify(node, seq);
  }

  /** The notes past the last one seen of each node, oldest first. */
  since(seen: ReadonlyMap<string, number>): Promise<ChangeRow[]> {
    let notes = this.session.db.selectFrom("changes").selectAll().orderBy("seq");
    for (const [node, seq] of seen) notes = notes.where(sql<boolean>`("node" <> ${node} or "seq" > ${seq})`);
    return notes.execute();
  }

  async forget(node: string): Promise<void> {
    await this.session.db.deleteFrom("changes").where("node", "=", node).execute();
  }
}
