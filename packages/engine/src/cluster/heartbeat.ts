import { messageOf } from "@belfry/model";
import type { Parts } from "../parts.ts";
import type { Feed } from "./feed.ts";
import type { Membership } from "./membership.ts";

/** Renews this node's lease and looks after the others'. Only a shared database needs it. */
export class Heartbeat {
  private cancelTimer = () => {};
  private isStopped = false;
  private beating: Promise<void> = Promise.resolve();
  private tending: Promise<void> | undefined;
  private renewedAt = 0;
  private steadySince = 0;

  constructor(
    private readonly parts: Parts,
    private readonly membership: Membership,
    private readonly feed: Feed,
    private readonly hooks: { onBeat(): void; isStopping(): boolean },
  ) {}

  start(): void {
    this.parts.lease.onExpiry = () =>
      this.stopWork(`The node "${this.parts.node}" could not renew its lease, so it ended this attempt.`);
    this.renewedAt = this.steadySince = this.parts.clock.elapsed();
    this.beatLater();
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelTimer();
    await Promise.all([this.beating, this.tending]);
  }

  private beatLater(): void {
    if (this.isStopped) return;
    this.cancelTimer = this.parts.clock.after(this.parts.times.beatMs, () => {
      this.beating = this.beat()
        .catch((error) => this.parts.ledger.raiseAlarm(error))
        .then(() => this.beatLater());
    });
  }

  private async beat(): Promise<void> {
    const { store, clock, lease, ledger, times, journal, node } = this.parts;
    const asked = clock.elapsed();
    if (await store.nodes.renew(node, store.holder)) lease.extend(asked + times.ownMs);
    else {
      const wasDraining = this.hooks.isStopping() || this.parts.instance.current.roster.get(node)?.state === "draining";
      lease.drop();
      this.stopWork(`The node "${node}" was taken as lost.`);
      ledger.doubt();
      await this.membership.join(wasDraining ? "draining" : "up");
      journal.warn("This node was silent for so long that its runs were taken from it. It has joined again.");
    }
    if (asked - this.renewedAt > times.steadyMs) this.steadySince = asked;
    this.renewedAt = asked;

    if (asked - this.steadySince >= times.steadyMs) {
      const nodes = await store.nodes.all();
      await this.membership.cutOffSilent(nodes);
      // Not awaited: it may wait for a lock, and the next renewal must not.
      this.tending ??= this.membership
        .tendIfNeeded(nodes)
        .catch((error) => journal.warn(`The other nodes could not be looked after: ${messageOf(error)}`))
        .finally(() => {
          this.tending = undefined;
        });
    }
    void store.sharing?.listen().then(
      () => this.feed.read(),
      () => this.feed.read(),
    );
    this.hooks.onBeat();
  }

  private stopWork(reason: string): void {
    for (const attempt of this.parts.executor.executing()) attempt.stop("interrupted", reason, true);
  }
}
