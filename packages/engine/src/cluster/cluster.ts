import { messageOf, Refusal } from "@belfry/model";
import type { Step } from "../ledger.ts";
import type { Loop } from "../loop.ts";
import type { Parts } from "../parts.ts";
import { seqOf } from "../runs/run-ids.ts";
import { Feed, type Note } from "./feed.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Membership } from "./membership.ts";
import { reconcile } from "./recovery.ts";

/** This node among the others. On SQLite it joins and leaves in the same way, and needs neither heartbeat nor feed. */
export class Cluster {
  readonly membership: Membership;
  private readonly feed: Feed;
  private readonly heartbeat: Heartbeat;
  private isLeaving = false;

  constructor(
    private readonly parts: Parts,
    private readonly loop: Loop,
    keyPrint: string,
  ) {
    const { store, ledger, instance, node } = parts;
    this.membership = new Membership(parts, keyPrint);
    this.feed = new Feed(store, node, (note) => this.onNote(note));
    // The pass on each beat finds whatever a node that has died since was about to do.
    const hooks = { onBeat: () => loop.wake(), isStopping: () => this.isLeaving };
    this.heartbeat = new Heartbeat(parts, this.membership, this.feed, hooks);
    ledger.guard = {
      open: async (step, withoutLease) => {
        if (store.sharing) await instance.catchUp(step);
        if (store.sharing && !withoutLease) this.fence();
      },
      reconcile: (step) => reconcile(step, parts),
      close: async (step: Step) => {
        const { events, tables, now } = step;
        if (events.length > 0 && instance.current.channels.size > 0) await tables.events.add(now, events);
        if (store.sharing) await this.feed.write(step);
      },
    };
  }

  /** Answers whether this is the only node. */
  async join(): Promise<boolean> {
    const { sharing } = this.parts.store;
    if (sharing) await this.feed.start();
    const isFirst = await this.membership.join();
    if (sharing) this.heartbeat.start();
    return isFirst;
  }

  /** Hands the primary's part and new runs to the others, while this node finishes its own. */
  async beginLeaving(): Promise<void> {
    this.isLeaving = true;
    const { ledger, node } = this.parts;
    await this.despiteFailure(
      ledger.commit((step) => this.membership.setDraining(step, node, true), { exclusive: true }),
    );
  }

  async leave(): Promise<void> {
    await this.heartbeat.stop();
    // With endings unwritten, the node must count as lost, so that they are settled.
    if (this.parts.executor.isIdle) await this.despiteFailure(this.membership.leave());
    this.parts.lease.drop();
  }

  /** Brings what this node remembers up to what any node has committed. */
  async refresh(): Promise<void> {
    const { store, instance, ledger } = this.parts;
    if (store.sharing && (await instance.isBehind(store))) await ledger.commit(async () => {}, { withoutLease: true });
  }

  /** A lease changes hands only in an exclusive transaction, so what is found here holds until the commit. */
  private fence(): void {
    const { store, instance, lease, node } = this.parts;
    if (lease.isHeld && instance.current.roster.get(node)?.holder === store.holder) return;
    throw new Refusal(
      "unavailable",
      `The node "${node}" does not hold its lease. It goes on by itself once it has it back.`,
    );
  }

  private onNote({ jobs, runs, logs, instance }: Note): void {
    const { ledger, logs: runLogs } = this.parts;
    if (runs === "many" || logs === "many") runLogs.notifyAll();
    else for (const seq of [...logs, ...runs.map((id) => seqOf(id) ?? 0)]) runLogs.notify(seq);
    if (jobs.length === 0 && !instance) return;
    ledger.announce({ jobs, runs, instance });
    this.loop.wake();
  }

  private async despiteFailure(change: Promise<unknown>): Promise<void> {
    await change.catch((error) =>
      this.parts.journal.warn(`This node's stop could not be recorded: ${messageOf(error)}`),
    );
  }
}
