import type { Clock, Performer } from "@belfry/model";
import { prepareApproval } from "./approval/approval.ts";
import { createCommandPerformer } from "./command/command-performer.ts";
import type { CommandDefaults } from "./command/environment.ts";
import { prepareHeartbeat } from "./heartbeat/heartbeat.ts";
import { createHttpPerformer } from "./http/http-performer.ts";

export interface PerformerOptions {
  clock: Clock;
  /** The server's own. Calls take their proxies from it, and commands a short list of harmless variables. */
  environment: NodeJS.ProcessEnv;
  commandDefaults?: CommandDefaults;
}

export function createPerformer({ clock, environment, commandDefaults }: PerformerOptions): Performer {
  const http = createHttpPerformer(clock, environment);
  const command = createCommandPerformer(clock, environment, commandDefaults);
  return {
    prepare(action) {
      switch (action.type) {
        case "http":
          return http.prepare(action);
        case "command":
          return command.prepare(action);
        case "heartbeat":
          return prepareHeartbeat(action);
        case "approval":
          return prepareApproval(action);
      }
    },
    async close() {
      await Promise.all([http.close(), command.close()]);
    },
  };
}
