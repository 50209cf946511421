import { sql } from "kysely";
import type { NodeRow } from "./rows.ts";
import type { Session } from "./session.ts";

/** The `belfry serve` processes and their leases, which go by the database's clock. */
export class Nodes {
  constructor(private readonly session: Session) {}

  all(): Promise<(NodeRow & { silentMs: number })[]> {
    const nodes = this.session.db.selectFrom("nodes").selectAll().orderBy("name");
    return nodes.select(sql<number>`${this.session.now} - "seenAt"`.as("silentMs")).execute();
  }

  async clock(): Promise<number> {
    return (await this.session.db.selectNoFrom(sql<number>`${this.session.now}`.as("now")).executeTakeFirstOrThrow())
      .now;
  }

  async join(node: Omit<NodeRow, "seenAt">): Promise<void> {
    await this.remove(node.name);
    await this.session.db
      .insertInto("nodes")
      .values({ ...node, seenAt: this.session.now })
      .execute();
  }

  /** Answers whether the lease was still this holder's. It needs no transaction, so nothing holds it up. */
  async renew(name: string, holder: string): Promise<boolean> {
    const own = this.session.db.updateTable("nodes").where("name", "=", name).where("holder", "=", holder);
    return (await own.set({ seenAt: this.session.now }).returning("name").execute()).length > 0;
  }

  /** Ends a lease, unless it was renewed after `seenAt`. Answers whether it did. */
  async vacate(name: string, state: "lost" | "stopped", seenAt = Number.MAX_SAFE_INTEGER): Promise<boolean> {
    const silent = this.session.db.updateTable("nodes").where("name", "=", name).where("seenAt", "<=", seenAt);
    return (await silent.set({ holder: null, isPrimary: 0, state }).returning("name").execute()).length > 0;
  }

  async makePrimary(name: string | null): Promise<void> {
    await sql`update "nodes" set "isPrimary" = case when "name" = ${name} then 1 else 0 end`.execute(this.session.db);
  }

  setState(name: string, state: "up" | "draining"): Promise<void> {
    return this.session.updateRows("nodes", "name", [{ name, state }]);
  }

  noteLeftovers(name: string, leftovers: string): Promise<void> {
    return this.session.updateRows("nodes", "name", [{ name, leftovers }]);
  }

  async remove(name: string): Promise<void> {
    await this.session.db.deleteFrom("nodes").where("name", "=", name).execute();
  }
}
