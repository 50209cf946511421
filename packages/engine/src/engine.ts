import { toInstant } from "@belfry/model";
import { Cluster } from "./cluster/cluster.ts";
import { callbackDesk } from "./desks/callback-desk.ts";
import type { Desk } from "./desks/desk.ts";
import { desksOf } from "./desks/desks.ts";
import { hookDesk } from "./desks/hook-desk.ts";
import { runServices } from "./desks/run-services.ts";
import { sourceDesk } from "./desks/source-desk.ts";
import type { Actor, Engine, EngineOptions } from "./engine-api.ts";
import { Instance } from "./instance/instance.ts";
import { Vault } from "./instance/vault.ts";
import type { Step } from "./ledger.ts";
import { Loop } from "./loop.ts";
import { assemble } from "./parts.ts";
import { Pruner } from "./pruning/pruner.ts";
import { Shutdown } from "./shutdown.ts";
import { startUp } from "./start-up.ts";

export async function createEngine(options: EngineOptions): Promise<Engine> {
  const vault = new Vault(options.secretKey);
  const parts = assemble(options, await Instance.load(options.store, vault));
  const { instance, ledger, executor, settler, clock, node, timezone, dryRun } = parts;
  const loop = new Loop(parts);
  const pruner = new Pruner(parts);
  const cluster = new Cluster(parts, loop, vault.keyPrint);
  const shutdown = new Shutdown(parts, loop, cluster);

  function deskOf(actor: Actor): Desk {
    const change: Desk["change"] = (work) => {
      const inStep = async (step: Step) => {
        await settler.settle(step, await executor.takeEnded(step));
        step.afterCommit(() => loop.wake());
        const result = await work(step);
        await step.tables.audit.add(actor.name, step.now, step.deeds);
        return result;
      };
      return ledger.commit(inStep, { exclusive: true });
    };
    return { ...parts, actor, change, isStopping: () => shutdown.hasBegun };
  }

  const ownDesk = deskOf({ name: "Belfry" });
  executor.services = runServices(ownDesk);

  const forAnybody: Omit<Engine, keyof ReturnType<typeof desksOf>> = {
    as: (actor) => ({ ...forAnybody, ...desksOf(deskOf(actor), cluster.membership) }),
    isPrimary: () => parts.lease.isHeld && instance.current.roster.get(node)?.isPrimary === true,
    loopIdleMs: () => clock.elapsed() - loop.turnedAt,
    async start({ ownUrl, beforeFirstSlot } = { ownUrl: "http://127.0.0.1" }) {
      executor.ownUrl = ownUrl;
      await startUp(parts, await cluster.join(), beforeFirstSlot);
      loop.start();
      pruner.start();
    },
    async stop() {
      await Promise.all([shutdown.stop(), pruner.stop()]);
    },
    interrupt: () => shutdown.interrupt(),
    running: () => executor.executing().map(({ runId, jobName }) => ({ id: runId, job: jobName })),
    refresh: () => cluster.refresh(),
    status() {
      const { settings, paused } = instance.current;
      const { instanceName } = settings;
      const now = toInstant(clock.now());
      return { instanceName, node, timezone, now, paused, dryRun, stopping: shutdown.hasBegun, alarm: ledger.alarm };
    },
    mask: (text) => instance.current.masker.mask(text),
    onChange: (listener) => ledger.onChange(listener),

    callbacks: callbackDesk(ownDesk),
    hooks: hookDesk(ownDesk),
    sources: sourceDesk(deskOf, parts),
  };
  return forAnybody.as(ownDesk.actor);
}
