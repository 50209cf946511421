// Its name begins with "_", so it is shared code and no module.
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "belfry";

export interface Target {
  app: string;
  system: string;
}

/** Stands in for real work, and takes half a second. */
export async function sync({ params, log, signal }: Context<Target>, what: string) {
  log(`Syncing the ${what} of ${params.app} in ${params.system}.`);
  await sleep(500, undefined, { signal });
  return { synced: `${params.app}/${params.system}` };
}
