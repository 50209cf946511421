import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "@belfry/model";

/** Turns of the event loop in which whatever a timer set off gets done, short of real I/O. */
const TURNS_TO_SETTLE = 12;

/** A clock that moves only when a test moves it. */
export class TestClock implements Clock {
  private elapsedMs = 0;
  private wallOffset: number;
  private readonly timers = new Set<{ at: number; callback: () => void }>();

  /** `isBusy` tells whether work is under way that takes real time, such as a query over the network. */
  constructor(
    start: string,
    private readonly isBusy = () => false,
  ) {
    this.wallOffset = Date.parse(start);
  }

  now(): number {
    return this.wallOffset + this.elapsedMs;
  }

  elapsed(): number {
    return this.elapsedMs;
  }

  after(delayMs: number, callback: () => void): () => void {
    const timer = { at: this.elapsedMs + delayMs, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Lets time pass, firing each timer at its moment. */
  async advance(ms: number): Promise<void> {
    const end = this.elapsedMs + ms;
    for (;;) {
      for (let turn = 0; turn < TURNS_TO_SETTLE; turn = this.isBusy() ? 0 : turn + 1)
        await (this.isBusy() ? sleep(1) : nextTurn());
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.elapsedMs = Math.max(this.elapsedMs, timer.at);
      timer.callback();
    }
    this.elapsedMs = Math.max(this.elapsedMs, end);
  }

  /** Lets time pass with no timer firing, as when the event loop is blocked. */
  block(ms: number): void {
    this.elapsedMs += ms;
  }

  /** Moves the wall time alone, as when the clock is set or the host wakes from sleep. */
  jump(ms: number): void {
    this.wallOffset += ms;
  }
}
