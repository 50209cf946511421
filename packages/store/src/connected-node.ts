import type { Store } from "./store.ts";

/** The name of a node whose process is connected to the database now, if there is one. */
export async function connectedNode({ nodes, sharing }: Pick<Store, "nodes" | "sharing">): Promise<string | undefined> {
  for (const { name, holder } of await nodes.all()) {
    if (holder !== null && (await sharing?.isConnected(holder))) return name;
  }
  return undefined;
}
