import { randomBytes } from "node:crypto";
import { type NodeView, type Page, SECOND } from "../../packages/model/src/index.ts";
import { type BelfryOptions, BelfryProcess } from "./belfry-process.ts";
import { startPostgres } from "./postgres.ts";

export const LONGER_THAN_A_LEASE = 15 * SECOND;

interface ClusterOptions extends Pick<BelfryOptions, "command"> {
  /** Each as `name=value`. */
  postgresSettings?: string[];
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Starts built servers, all at once, on an empty and durable PostgreSQL of their own. */
export async function startCluster(names: string[], { command, postgresSettings }: ClusterOptions = {}) {
  const postgres = await startPostgres({ furtherSettings: postgresSettings });
  const env = { BELFRY_DATABASE_URL: postgres.url, BELFRY_SECRET_KEY: randomBytes(32).toString("base64") };
  const nodes = new Map(names.map((name) => [name, new BelfryProcess({ args: ["--node", name], env, command })]));

  const cluster = {
    postgres,
    names,
    node(name = names[0]): BelfryProcess {
      const node = nodes.get(name ?? "");
      if (!node) throw new Error(`The cluster has no node "${name}".`);
      return node;
    },
    /** The nodes, as one of them sees them. */
    async roster(seenBy?: string): Promise<NodeView[]> {
      return (await cluster.node(seenBy).api<Page<NodeView>>("GET", "/api/nodes")).items;
    },
    async dispose(): Promise<void> {
      await Promise.all([...nodes.values()].map((node) => node.dispose()));
      await postgres.dispose();
    },
  };
  try {
    await Promise.all([...nodes.values()].map((node) => node.start()));
  } catch (error) {
    await cluster.dispose();
    throw error;
  }
  return cluster;
}
