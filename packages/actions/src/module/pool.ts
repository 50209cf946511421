import { MINUTE, type Settings } from "@belfry/model";
import type { Version } from "./protocol.ts";
import { Worker, type WorkerSurroundings } from "./worker.ts";

/** Long enough that a job of every minute finds its worker warm. */
const IDLE_MS = 2 * MINUTE;

/** Keeps workers warm between runs. How many run at once is the engine's business. */
export class Pool {
  readonly #living = new Set<Worker>();
  /** With what cancels its retirement, the longest idle first. */
  readonly #idle = new Map<Worker, () => void>();
  #busy = 0;

  constructor(private readonly surroundings: WorkerSurroundings) {}

  take(version: Version, { moduleWorkers, moduleMemoryMb }: Settings): Worker {
    const fits = (it: Worker) => it.isAlive && it.version.file === version.file && it.memoryMb === moduleMemoryMb;
    const warm = [...this.#idle.keys()].findLast(fits);
    if (warm) this.#wake(warm);
    const worker = warm ?? this.#start(version, moduleMemoryMb);
    this.#busy++;
    // One more than the setting, for the hooks that run in sequence.
    for (const idle of this.#idle.keys()) if (this.#idle.size + this.#busy > moduleWorkers + 1) this.#retire(idle);
    return worker;
  }

  giveBack(worker: Worker): void {
    this.#busy--;
    if (!worker.isAlive) return;
    const cancelRetirement = this.surroundings.clock.after(IDLE_MS, () => this.#retire(worker));
    this.#idle.set(worker, cancelRetirement);
  }

  retireIdle(module: string): void {
    for (const worker of this.#idle.keys()) if (worker.version.module === module) this.#retire(worker);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#living].map((worker) => worker.kill()));
  }

  #start(version: Version, memoryMb: number): Worker {
    const worker = new Worker(version, memoryMb, this.surroundings);
    this.#living.add(worker);
    void worker.gone.then(() => {
      this.#wake(worker);
      this.#living.delete(worker);
    });
    return worker;
  }

  #wake(worker: Worker): void {
    this.#idle.get(worker)?.();
    this.#idle.delete(worker);
  }

  #retire(worker: Worker): void {
    this.#wake(worker);
    void worker.kill();
  }
}
