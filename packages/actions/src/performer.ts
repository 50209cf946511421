import type { Clock, ModuleAction, Performer } from "@belfry/model";
import { prepareApproval } from "./approval/approval.ts";
import { createCommandPerformer } from "./command/command-performer.ts";
import type { CommandDefaults } from "./command/environment.ts";
import { prepareHeartbeat } from "./heartbeat/heartbeat.ts";
import { createHornbillPerformer } from "./hornbill/hornbill-performer.ts";
import { Network } from "./http/network.ts";
import { PreparedCall } from "./http/prepared-call.ts";

export interface PerformerOptions {
  clock: Clock;
  /** The server's own. Calls take their proxies from it, and commands a short list of harmless variables. */
  environment: NodeJS.ProcessEnv;
  commandDefaults?: CommandDefaults;
  /** Whoever deploys the modules also closes them. */
  modules: Pick<Performer<ModuleAction>, "prepare">;
}

export function createPerformer({ clock, environment, commandDefaults, modules }: PerformerOptions): Performer {
  const network = new Network(clock, environment);
  const hornbill = createHornbillPerformer(network);
  const command = createCommandPerformer(clock, environment, commandDefaults);
  return {
    prepare(action, job) {
      switch (action.type) {
        case "http":
          return new PreparedCall(action, network);
        case "command":
          return command.prepare(action);
        case "module":
          return modules.prepare(action, job);
        case "hornbill":
          return hornbill.prepare(action);
        case "heartbeat":
          return prepareHeartbeat(action);
        case "approval":
          return prepareApproval(action);
      }
    },
    async close() {
      await Promise.all([hornbill.close(), network.close(), command.close()]);
    },
  };
}
