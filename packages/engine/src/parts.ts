import { Lease, leaseTimes } from "./cluster/lease.ts";
import type { EngineOptions } from "./engine-api.ts";
import { Chains } from "./flows/chains.ts";
import { Waits } from "./flows/waits.ts";
import type { Instance } from "./instance/instance.ts";
import { Ledger } from "./ledger.ts";
import { RunLogs } from "./logs/run-logs.ts";
import { Plans } from "./plans/plans.ts";
import { Canceller } from "./runs/canceller.ts";
import { Claimer } from "./runs/claimer.ts";
import { Executor } from "./runs/executor.ts";
import { Maskers } from "./runs/maskers.ts";
import { RunIds } from "./runs/run-ids.ts";
import { Settler } from "./runs/settler.ts";
import { Stager } from "./slots/stager.ts";

export function assemble(options: Omit<EngineOptions, "secretKey">, instance: Instance) {
  const { store, clock, journal, performer, node, timezone, dryRun = false } = options;
  const ledger = new Ledger(store, clock, journal, options.observer);
  const plans = new Plans(performer, instance);
  const lease = new Lease(clock);
  const logs = new RunLogs(store, ledger, clock);
  const maskers = new Maskers(instance);
  const waits = new Waits(instance, plans, logs, maskers);
  const executor = new Executor(instance, logs, maskers, lease, ledger, options);
  const settler = new Settler(instance, plans, logs, waits);
  const canceller = new Canceller(executor, settler);
  const claimer = new Claimer(instance, plans, executor, settler, node);
  const stager = new Stager(instance, plans, canceller, new RunIds(), journal);
  const chains = new Chains(instance, plans, stager);
  settler.chains = chains;
  const given = {
    store,
    clock,
    journal,
    performer,
    node,
    timezone,
    dryRun,
    onFirstHerdAhead: options.onFirstHerdAhead,
    servedQueues: options.queues,
    times: leaseTimes(options.leaseMs),
  };
  return {
    ...given,
    instance,
    ledger,
    lease,
    plans,
    logs,
    executor,
    settler,
    canceller,
    claimer,
    stager,
    maskers,
    waits,
    chains,
  };
}

export type Parts = Readonly<ReturnType<typeof assemble>>;
