import { Refusal } from "@belfry/model";
import { connectedNode } from "../connected-node.ts";
import type { Connections } from "../postgres/connections.ts";
import { postgresSession } from "../postgres/session.ts";
import { PostgresSharing } from "../postgres/sharing.ts";
import type { Execute } from "../query-builder.ts";
import type { Schema } from "../rows.ts";
import type { Session } from "../session.ts";
import { type Tables, tablesOn } from "../store.ts";
import type { Row } from "./source.ts";

/** What a node leaves in a database merely by having run there. Any other row is somebody's work. */
const INCIDENTAL: Record<string, string> = {
  nodes: "true",
  changes: "true",
  signIns: "true",
  audit: `"action" in ('signedIn', 'linkMade')`,
  entries: `"kind" in ('instance', 'source')`,
};

/** A migrated PostgreSQL, within the one transaction that fills it. */
export class Target {
  readonly tables: Tables;
  private readonly session: Session;

  constructor(
    private readonly connections: Connections,
    private readonly execute: Execute,
  ) {
    this.session = postgresSession(execute);
    this.tables = tablesOn(this.session);
  }

  async clear(tables: readonly string[]): Promise<void> {
    const { address } = this.connections;
    const node = await connectedNode({ nodes: this.tables.nodes, sharing: new PostgresSharing(this.connections) });
    if (node) throw new Refusal("conflict", `The node "${node}" is running on ${address}. Stop it first.`);
    // The jobs first, since they say best what the database is.
    for (const table of new Set(["jobs", ...tables])) {
      const kept = await this.execute(`select 1 from "${table}" where not (${INCIDENTAL[table] ?? false}) limit 1`, []);
      if (kept.length > 0) {
        const what = table === "entries" ? "calendars, variables or secrets" : `rows in the table "${table}"`;
        throw new Refusal("conflict", `${address} is not empty: it has ${what}. Give an empty database or schema.`);
      }
      await this.execute(`delete from "${table}"`, []);
    }
  }

  async insert(table: string, rows: Row[]): Promise<void> {
    const [anyColumn = ""] = Object.keys(rows[0] ?? {});
    await this.session.insertRows(table as keyof Schema, rows, anyColumn);
  }

  async count(table: string): Promise<number> {
    const [row] = (await this.execute(`select count(*) from "${table}"`, [])) as { count: number }[];
    return row?.count ?? 0;
  }

  /** If the table's rows are numbered, has new ones follow the last that was copied. */
  async continueNumbers(table: string, last: number): Promise<void> {
    // For a table without a sequence the name resolves to null, and nothing is set.
    await this.execute("select setval(to_regclass($1), $2, false)", [`"${table}Numbers"`, last + 1]);
  }

  /** A node that crashed on SQLite still holds its lease. Without it, the first node settles its runs at once. */
  async endLeases(): Promise<void> {
    for (const { name, holder } of await this.tables.nodes.all()) {
      if (holder !== null) await this.tables.nodes.vacate(name, "lost");
    }
  }
}
