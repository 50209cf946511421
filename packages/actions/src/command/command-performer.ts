import type { Clock, CommandAction, Performer } from "@belfry/model";
import { credentialsIn } from "@belfry/template";
import { CommandAttempt } from "./command-attempt.ts";
import { type CommandDefaults, inheritedEnvironment } from "./environment.ts";
import { invocationField } from "./invocation.ts";
import { endLeftovers } from "./leftovers.ts";

export function createCommandPerformer(
  clock: Clock,
  environment: NodeJS.ProcessEnv,
  defaults: CommandDefaults | undefined,
): Performer<CommandAction> {
  const inherited = inheritedEnvironment(environment, defaults);
  const proxyPasswords = credentialsIn(inherited);
  return {
    prepare(action) {
      const invocation = invocationField(action);
      return {
        lane: "command",
        laneWidth: (settings) => settings.maxCommands,
        defaultTimeoutMs: null,
        secretNames: invocation.secretNames,
        credentials: [...new Set([...credentialsIn(action), ...proxyPasswords])],
        start: (attempt) => new CommandAttempt({ action, invocation, inherited, clock }, attempt),
        endLeftovers: (runId, trace) => endLeftovers(runId, trace, clock),
      };
    },
    // Nothing outlasts an attempt.
    close: () => Promise.resolve(),
  };
}
