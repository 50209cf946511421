import { setTimeout as sleep } from "node:timers/promises";
import type { NodeView } from "../../../packages/model/src/index.ts";
import type { Cluster } from "../../support/cluster.ts";
import { queryOnce } from "../../support/postgres.ts";
import { eventually } from "../../support/runs.ts";
import type { Load } from "./load.ts";

export interface NodeFault {
  kind: keyof typeof NODE_FAULTS;
  victim: "primary" | "standby";
}

export interface DatabaseFault {
  kind: "restart PostgreSQL" | "crash PostgreSQL";
  downMs: number;
}

/** The times count from `struckAt`. */
export interface Takeover {
  node: string;
  struckAt: number;
  /** Only if the victim was the primary. */
  newPrimaryMs: number | undefined;
  settledMs: number;
}

/** A transaction has an id once it has locked or written a row. */
const HOLDS_ROWS = `
  select from pg_stat_activity join "nodes" on application_name = 'belfry ' || "holder"
  where "name" = $1 and pg_stat_activity.state = 'idle in transaction' and backend_xid is not null`;

/** Each strikes a node, and answers with what brings it back. */
const NODE_FAULTS = {
  async kill(cluster: Cluster, name: string) {
    await cluster.node(name).kill();
    return () => cluster.node(name).start();
  },

  async freeze(cluster: Cluster, name: string) {
    const { process } = cluster.node(name);
    process.signal("SIGSTOP");
    return async () => process.signal("SIGCONT");
  },

  "freeze in a transaction"(cluster: Cluster, name: string): Promise<() => Promise<void>> {
    return eventually(`"${name}" to be caught in a transaction`, async () => {
      const thaw = await NODE_FAULTS.freeze(cluster, name);
      if ((await queryOnce(cluster.postgres.url, HOLDS_ROWS, [name])).length > 0) return thaw;
      await thaw();
      return false;
    });
  },
};

/** Takes a node away until the others have done all that they must without it, and then brings it back. */
export async function loseNode(cluster: Cluster, load: Load, { kind, victim }: NodeFault): Promise<Takeover> {
  const roster = await cluster.roster();
  const { name } = roster.find(({ primary }) => primary === (victim === "primary")) as NodeView;
  const survivor = cluster.names.find((other) => other !== name);
  const bringBack = await NODE_FAULTS[kind](cluster, name);
  const struckAt = Date.now();

  const seen = (what: string, matches: (node: NodeView) => boolean) =>
    eventually(what, async () => {
      const node = (await cluster.roster(survivor)).find(matches);
      return node && { name: node.name, afterMs: Date.now() - struckAt };
    });
  const primary = await seen("a living primary", (node) => node.primary && node.name !== name);
  const settled = await seen(
    `the runs of "${name}" to be settled`,
    (node) => node.name === name && node.state === "lost" && node.running === 0,
  );
  await Promise.all([load.nextSlotCall("any"), load.nextSlotCall("primary", primary.name)]);
  await bringBack();
  const newPrimaryMs = victim === "primary" ? primary.afterMs : undefined;
  return { node: name, struckAt, newPrimaryMs, settledMs: settled.afterMs };
}

export async function loseDatabase({ postgres }: Cluster, { kind, downMs }: DatabaseFault): Promise<void> {
  await postgres.stop({ crash: kind === "crash PostgreSQL" });
  await sleep(downMs);
  await postgres.start();
}

/** Until every node is healthy, sees all as up under one primary, and has executed a new slot. */
export async function untilRecovered(cluster: Cluster, load: Load): Promise<void> {
  const recover = async (name: string) => {
    await load.nextSlotCall("all", name);
    await eventually(`"${name}" to recover`, async () => {
      if ((await cluster.node(name).request("GET", "/api/health")).status !== 200) return false;
      const roster = await cluster.roster(name);
      return roster.every(({ state }) => state === "up") && roster.filter(({ primary }) => primary).length === 1;
    });
  };
  await Promise.all(cluster.names.map(recover));
}
