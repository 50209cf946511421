import { toInstant } from "@belfry/model";
import { Cluster } from "./cluster/cluster.ts";
import { apply, rehearse } from "./desks/apply.ts";
import { bulkDesk } from "./desks/bulk-desk.ts";
import type { Desk } from "./desks/desk.ts";
import { exportBundle } from "./desks/export.ts";
import { flowDesk } from "./desks/flow-desk.ts";
import { inboundDesk } from "./desks/inbound-desk.ts";
import { jobDesk } from "./desks/job-desk.ts";
import { nodeDesk } from "./desks/node-desk.ts";
import { preview } from "./desks/preview.ts";
import { queueDesk } from "./desks/queue-desk.ts";
import { runDesk } from "./desks/run-desk.ts";
import { runServices } from "./desks/run-services.ts";
import { sourceDesk } from "./desks/source-desk.ts";
import { timelineDesk } from "./desks/timeline-desk.ts";
import { valueDesks } from "./desks/value-desks.ts";
import type { Engine, EngineOptions } from "./engine-api.ts";
import { Instance } from "./instance/instance.ts";
import { Vault } from "./instance/vault.ts";
import type { Step } from "./ledger.ts";
import { Loop } from "./loop.ts";
import { assemble } from "./parts.ts";
import { Pruner } from "./pruner.ts";
import { Shutdown } from "./shutdown.ts";
import { startUp } from "./start-up.ts";

export async function createEngine(options: EngineOptions): Promise<Engine> {
  const vault = new Vault(options.secretKey);
  const parts = assemble(options, await Instance.load(options.store, vault));
  const { instance, ledger, executor, settler, stager, clock, node, timezone, dryRun } = parts;
  const loop = new Loop(parts);
  const pruner = new Pruner(parts);
  const cluster = new Cluster(parts, loop, vault.keyPrint);
  const shutdown = new Shutdown(parts, loop, cluster);

  const desk: Desk = {
    ...parts,
    isStopping: () => shutdown.hasBegun,
    change(work) {
      const change = async (step: Step) => {
        await settler.settle(step, await executor.takeEnded(step));
        step.afterCommit(() => loop.wake());
        return work(step);
      };
      return ledger.commit(change, { exclusive: true });
    },
  };

  const runs = runDesk(desk);
  executor.services = runServices(desk);

  return {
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

    apply: (bundle, options) => apply(desk, bundle, options),
    rehearse: (bundle, options) => rehearse(desk, bundle, options),
    export: (options) => exportBundle(desk, options),
    preview: (request) => preview(desk, request),
    setPaused: (paused) =>
      desk.change(async (step) => {
        // Slots up to this moment belong to the state before it. One that waits out its jitter runs only if never paused.
        await stager.bringAllUpToDate(step, { ignoreJitter: instance.current.paused });
        await step.tables.entries.put({ kind: "instance", name: "paused", value: `${paused}`, updatedAt: step.now });
        await instance.reload(step, { general: true });
      }),

    jobs: jobDesk(desk),
    runs,
    bulk: bulkDesk(desk, runs),
    sources: sourceDesk(desk),
    timeline: timelineDesk(desk),
    flows: flowDesk(desk),
    ...inboundDesk(desk),
    queues: queueDesk(desk),
    nodes: nodeDesk(desk, cluster.membership),
    ...valueDesks(desk),
  };
}
