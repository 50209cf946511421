import type { Engine } from "@belfry/engine";
import type { Clock, ModuleAction, Performer } from "@belfry/model";
import type { Installation } from "../node.ts";
import type { Configuration } from "../process/configuration.ts";
import type { Journal } from "../process/journal.ts";

export interface ModulesOptions {
  configuration: Configuration;
  installation: Installation;
  clock: Clock;
  journal: Journal;
  node: string;
}

export interface Modules extends Performer<ModuleAction> {
  /** Called before the first slot. From then on the folder is watched. */
  deploy(engine: Engine): Promise<void>;
  stopWatching(): Promise<void>;
}

export async function openModules(_options: ModulesOptions): Promise<Modules> {
  return {
    prepare: () => ({
      lane: "module",
      laneWidth: () => 1,
      defaultTimeoutMs: null,
      secretNames: [],
      credentials: [],
      start: () => ({ outcome: Promise.resolve({ succeeded: false }), stop() {} }),
    }),
    deploy: async () => {},
    stopWatching: async () => {},
    close: async () => {},
  };
}
