import { type Clock, HOOK_QUEUE, type ModuleAction, type Performer, type PreparedAction } from "@belfry/model";
import { credentialsIn, Field, jsonField } from "@belfry/template";
import { findAccount } from "../command/account.ts";
import { accountEnvironment, inheritedEnvironment } from "../command/environment.ts";
import { createSharedBrowser } from "./browser/shared-browser.ts";
import { inspect } from "./inspect.ts";
import { ModuleAttempt, type Runtime } from "./module-attempt.ts";
import { Pool } from "./pool.ts";
import type { Manifest, Version } from "./protocol.ts";

/** Each load is a process, and a start loads every module. */
const LOADS_AT_ONCE = 6;

export interface RunnerOptions extends Pick<Runtime, "binFolder" | "find"> {
  clock: Clock;
  /** The server's own. Modules get a short list of harmless variables from it. */
  environment: NodeJS.ProcessEnv;
}

export interface ModuleRunner extends Performer<ModuleAction> {
  /** Loads a version without calling anything. Throws a `ModuleProblem`, or the signal's reason. */
  inspect(version: Version, memoryMb: number, signal: AbortSignal): Promise<Manifest>;
  /** The module's code has changed or gone: its runs are interrupted, and its workers end. */
  withdraw(module: string, reason: string): void;
}

export async function createModuleRunner(options: RunnerOptions): Promise<ModuleRunner> {
  const { clock, environment, binFolder, find } = options;
  const { NODE_EXTRA_CA_CERTS } = environment;
  const env = {
    ...inheritedEnvironment(environment),
    ...accountEnvironment(await findAccount(undefined)),
    ...(NODE_EXTRA_CA_CERTS && { NODE_EXTRA_CA_CERTS }),
  };
  const proxyPasswords = credentialsIn(env);
  const surroundings = { clock, binFolder, env };
  const pool = new Pool(surroundings);
  const browser = createSharedBrowser({ clock, environment });
  const runtime = { ...surroundings, pool, browser, find };
  const attempts = new Set<ModuleAttempt>();
  const loads = new Set<Promise<unknown>>();

  return {
    prepare(action, job): PreparedAction {
      const args = Field.at("args", () => jsonField(action.args ?? []));
      const isInSequence = job?.queue === HOOK_QUEUE;
      return {
        lane: isInSequence ? HOOK_QUEUE : "module",
        laneWidth: (settings) => (isInSequence ? 1 : settings.moduleWorkers),
        mayFillLane: true,
        defaultTimeoutMs: null,
        secretNames: args.secretNames,
        credentials: [...new Set([...credentialsIn(action.args), ...proxyPasswords])],
        start(context) {
          const attempt = new ModuleAttempt(action, args, context, runtime);
          attempts.add(attempt);
          void attempt.outcome.then(() => attempts.delete(attempt));
          return attempt;
        },
      };
    },

    async inspect(version, memoryMb, signal) {
      while (loads.size >= LOADS_AT_ONCE) await Promise.race(loads);
      const load = inspect(version, memoryMb, surroundings, signal);
      const ended: Promise<unknown> = load.catch(() => {}).then(() => loads.delete(ended));
      loads.add(ended);
      return load;
    },

    withdraw(module, reason) {
      pool.retireIdle(module);
      for (const attempt of attempts) if (attempt.action.module === module) attempt.interrupt(reason);
    },

    async close() {
      await Promise.all([pool.close(), browser.close()]);
    },
  };
}
