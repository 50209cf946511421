import { parseDuration } from "@belfry/model";
import type { Cluster } from "./cluster/cluster.ts";
import type { Loop } from "./loop.ts";
import type { Parts } from "./parts.ts";

export class Shutdown {
  private stopped: Promise<void> | undefined;
  private isImpatient = false;
  private check = () => {};

  constructor(
    private readonly parts: Parts,
    private readonly loop: Loop,
    private readonly cluster: Cluster,
  ) {}

  get hasBegun(): boolean {
    return this.stopped !== undefined;
  }

  stop(): Promise<void> {
    this.stopped ??= this.drain();
    return this.stopped;
  }

  interrupt(reason = "Belfry was stopped before this attempt had finished.", atOnce = true): void {
    this.isImpatient = true;
    for (const attempt of this.parts.executor.executing()) attempt.stop("interrupted", reason, atOnce);
    this.check();
  }

  private async drain(): Promise<void> {
    const { ledger, executor, clock, instance } = this.parts;
    this.loop.startsRuns = false;
    // This also waits for a pass that is under way, whose runs must be waited for too.
    await this.cluster.beginLeaving();
    this.loop.wake();

    const grace = instance.current.settings.shutdownGrace;
    const outstayed = `Belfry was stopped, and this attempt outlasted shutdownGrace (${grace}).`;
    const cancelGrace = clock.after(parseDuration(grace), () => this.interrupt(outstayed, false));
    await new Promise<void>((resolve) => {
      // If the endings cannot be written, the next start finds them as it would after a crash.
      const isHopeless = () => this.isImpatient && ledger.alarm !== null && executor.inFlight === 0;
      this.check = () => (executor.isIdle || isHopeless()) && resolve();
      executor.onProgress(this.check);
      ledger.onChange(this.check);
      this.check();
    });
    cancelGrace();
    await this.loop.stop();
    await this.cluster.leave();
  }
}
