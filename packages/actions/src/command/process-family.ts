import { setTimeout as pause } from "node:timers/promises";
import type { Clock } from "@belfry/model";
import { processTable } from "./process-table.ts";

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

  /** The process groups in which something still lives. */
  groups(): number[] {
    if (this.#isGone) return [];
    try {
      const members = processTable.all().filter(({ leader }) => this.#leaders.includes(leader));
      return [...new Set(members.map(({ group }) => group))];
    } catch {
      // The command may have used up the files or processes that a listing needs. It must still be stoppable.
      return this.#leaders.filter((leader) => signalGroup(leader, 0));
    }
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
    for (let wait = FIRST_LOOK_MS; !this.#isEmpty(); wait = Math.min(2 * wait, SLOWEST_LOOK_MS)) {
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

  /** Looks twice, because one listing misses a process that is born while its parent ends. */
  #isEmpty(): boolean {
    return [1, 2].every(() => this.groups().length === 0);
  }

  #signal(signal: NodeJS.Signals): void {
    for (const group of this.groups()) signalGroup(group, signal);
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
