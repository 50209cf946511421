import { type Clock, SECOND } from "@belfry/model";

const DEFAULT_LEASE_MS = 12 * SECOND;

/** The times of a cluster, as twelfths of a lease. */
export function leaseTimes(leaseMs = DEFAULT_LEASE_MS) {
  const beatMs = leaseMs / 12;
  return {
    beatMs,
    /** After an outage of its own, a node gives the others this long to renew before it judges them. */
    steadyMs: 3 * beatMs,
    primaryMs: 7 * beatMs,
    /** A node stops its work a little before the others may take it. */
    ownMs: 10 * beatMs,
    leaseMs,
  };
}

/** This node's own view of its lease, which needs no database: that is what may be gone. */
export class Lease {
  onExpiry = () => {};
  private heldUntil = Number.POSITIVE_INFINITY;
  private cancelTimer = () => {};

  constructor(private readonly clock: Clock) {}

  get isHeld(): boolean {
    return this.clock.elapsed() < this.heldUntil;
  }

  /** `until` is in elapsed time, counted from before the renewal was sent. */
  extend(until: number): void {
    this.cancelTimer();
    this.heldUntil = until;
    this.cancelTimer = this.clock.after(until - this.clock.elapsed(), () => this.onExpiry());
  }

  drop(): void {
    this.cancelTimer();
    this.heldUntil = Number.NEGATIVE_INFINITY;
  }
}
