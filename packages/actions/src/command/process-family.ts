import { setTimeout as pause } from "node:timers/promises";
import type { Clock } from "@belfry/model";
import { type ProcessEntry, processTable } from "./process-table.ts";

const FIRST_LOOK_MS = 5;
const SLOWEST_LOOK_MS = 250;

/**
 * The processes that a command started: those in its session. That is wider than its process group, which `timeout`
 * and a shell with job control both leave.
 */
export class ProcessFamily {
  readonly #leaders: readonly number[];
  readonly #clock: Clock;
  #cancelKill: (() => void) | undefined;
  #isKilled = false;
  #isGone = false;

  constructor(leaders: readonly number[], clock: Clock) {
    this.#leaders = leaders;
    this.#clock = clock;
  }

  members(): ProcessEntry[] {
    return this.#isGone ? [] : processTable.all().filter(({ leader }) => this.#leaders.includes(leader));
  }

  /** Sends TERM, and KILL when the grace is over. With no grace, only KILL. */
  end(graceMs: number): void {
    if (this.#isGone) return;
    if (graceMs === 0) {
      this.#isKilled = true;
      this.#signal("SIGKILL");
    } else if (!this.#cancelKill) {
      this.#cancelKill = this.#clock.after(graceMs, () => this.end(0));
      this.#signal("SIGTERM");
      // A suspended process handles TERM only once it runs again.
      this.#signal("SIGCONT");
    }
  }

  /** No event tells of the end of a process that is not our child, so this looks, in the system's own time. */
  async gone(): Promise<void> {
    for (let wait = FIRST_LOOK_MS; this.members().length > 0; wait = Math.min(2 * wait, SLOWEST_LOOK_MS)) {
      if (this.#isKilled) this.#signal("SIGKILL");
      await pause(wait);
    }
    this.forget();
  }

  /** From here on the pids may belong to others, and are never signalled. */
  forget(): void {
    this.#isGone = true;
    this.#cancelKill?.();
  }

  #signal(signal: NodeJS.Signals): void {
    for (const group of new Set(this.members().map((member) => member.group))) signalGroup(group, signal);
  }
}

/** Answers whether the group had a process that we may signal. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}
