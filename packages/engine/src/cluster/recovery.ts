import { plural } from "@belfry/model";
import type { NamedRun, RunRow } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import type { Plan } from "../plans/plan.ts";
import { Unreadable } from "../plans/plans.ts";
import type { EndedAttempt } from "../runs/attempt.ts";

type Leftover = Pick<RunRow, "jobId" | "revision" | "trace">;

/** A lost node's list of leftovers is only a courtesy to its host, and stays small. */
const MOST_LEFTOVERS = 1000;

async function plansOf({ store, plans }: Parts, runs: readonly Leftover[]): Promise<(Plan | undefined)[]> {
  return (await plans.ofRuns(store, runs)).map((plan) => (plan instanceof Unreadable ? undefined : plan));
}

/** What the attempt left running on this host is ended first, so that no successor runs beside it. */
async function endAbandoned(parts: Parts, run: NamedRun, plan: Plan | undefined): Promise<EndedAttempt> {
  const isOwn = run.node === parts.node || !parts.store.sharing;
  // In a dry run the store is a copy, and these processes belong to the real server.
  const ended = parts.dryRun ? undefined : await plan?.action.endLeftovers?.(run.id, run.trace);
  const sentences = [
    run.cancelReason,
    `${isOwn ? "Belfry stopped unexpectedly" : `The node "${run.node}" was lost`} during this attempt, so its outcome is unknown.`,
    ended ??
      (!isOwn && plan?.action.endLeftovers && "Its command may still be running there, until that node starts again."),
  ];
  const reason = sentences.filter(Boolean).join(" ");
  return { run, plan, ending: { status: "interrupted", at: parts.clock.now(), reason } };
}

/** Settles the runs of nodes that hold no lease. Any node may do it, any number of times. */
export async function settleAbandoned(parts: Parts, nodes: readonly string[]): Promise<void> {
  const { store, ledger, settler, journal } = parts;
  const runs = await store.runs.runningOn(nodes);
  if (runs.length === 0) return;
  const plans = await plansOf(parts, runs);
  const found = await Promise.all(runs.map((run, index) => endAbandoned(parts, run, plans[index])));

  const settle = async (step: Step) => {
    const { tables } = step;
    const vacant = (await tables.nodes.all()).filter((node) => node.holder === null && nodes.includes(node.name));
    const running = await tables.runs.claimsOf(vacant.map((node) => node.name));
    const attempts = new Map(running.map((run) => [run.seq, run.attempts]));
    const abandoned = found.filter(({ run }) => attempts.get(run.seq) === run.attempts);
    await settler.settle(step, abandoned);
    for (const { name, leftovers } of vacant) {
      const traced = running.filter((run) => run.node === name && run.trace !== null);
      const all = [
        ...JSON.parse(leftovers),
        ...traced.map(({ jobId, revision, trace }): Leftover => ({ jobId, revision, trace })),
      ];
      await tables.nodes.noteLeftovers(name, JSON.stringify(all.slice(-MOST_LEFTOVERS)));
    }
    return abandoned.length;
  };
  const count = await ledger.commit(settle, { exclusive: true, withoutLease: true });
  if (count > 0) journal.warn(`A node that did not stop in order cut off ${plural(count, "attempt")}.`);
}

/** Ends what was taken from this node while it was away. By trace alone: the run's next attempt may be on this host. */
export async function endOwnLeftovers(parts: Parts, leftovers: string): Promise<void> {
  if (parts.dryRun) return;
  const lost: Leftover[] = JSON.parse(leftovers);
  const plans = await plansOf(parts, lost);
  const end = async ({ trace }: Leftover, index: number) => {
    const ended = await plans[index]?.action.endLeftovers?.(null, trace);
    if (ended) parts.journal.warn(`This node had lost a run while it was away. ${ended}`);
  };
  await Promise.all(lost.map(end));
}

/**
 * After a commit whose fate is unknown, or a lost lease, makes this node's attempts and the store agree. An attempt
 * that the store no longer gives to this node is ended unrecorded; a claim that never began goes back to its queue.
 */
export async function reconcile(step: Step, { executor, settler, node }: Parts): Promise<void> {
  const claimed = await step.tables.runs.runningOn([node]);
  const neverBegun = executor.keepOnly(claimed);
  await step.tables.runs.unclaim(neverBegun);
  for (const run of neverBegun) {
    step.touchRun(run.job, run.id);
    if (run.cancelReason !== null) await settler.withdraw(step, [run], "cancelled", run.cancelReason);
  }
}
