import type { NamedRun } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Executor } from "./executor.ts";
import type { Settler } from "./settler.ts";

export class Canceller {
  constructor(
    private readonly executor: Executor,
    private readonly settler: Settler,
  ) {}

  /** A run that is not executing ends here. One that is gets stopped, and ends when its attempt does. */
  async cancel(step: Step, runs: readonly NamedRun[], reason: string): Promise<void> {
    const executing = runs.filter((run) => run.status === "running");
    const waiting = runs.filter((run) => run.finishedAt === null && run.status !== "running");

    // On disk first, so that a crash in between does not bring the run back.
    await step.tables.runs.askToCancel(executing.map(({ seq }) => ({ seq, cancelReason: reason })));
    step.afterCommit(() => {
      for (const { seq } of executing) this.executor.cancel(seq, reason);
    });
    await this.settler.withdraw(step, waiting, "cancelled", reason);
  }

  /** Stops this node's attempts that were cancelled on another. */
  async followOtherNodes({ tables }: Step): Promise<void> {
    if (this.executor.inFlight === 0) return;
    for (const { seq, cancelReason } of await tables.runs.cancelling()) this.executor.cancel(seq, cancelReason);
  }

  async cancelBySeq(step: Step, seqs: readonly number[], reason: string): Promise<void> {
    if (seqs.length > 0) await this.cancel(step, await step.tables.runs.lock(seqs), reason);
  }
}
