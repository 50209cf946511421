import { setImmediate as nextTurn } from "node:timers/promises";

const MOST_TOGETHER = 100;

interface Asked<Item> {
  item: Item;
  resolve(): void;
  reject(error: unknown): void;
}

/** Lets requests that arrive together share one commit. Those with the same key are taken one after another. */
export class Gatherer<Item> {
  private waiting: Asked<Item>[] = [];
  private isWorking = false;

  /** `commit` answers with the items that have failed. It throws only if it has stored nothing and may be tried again. */
  constructor(
    private readonly keyOf: (item: Item) => string,
    private readonly commit: (items: Item[]) => Promise<ReadonlyMap<Item, unknown>>,
  ) {}

  /** Settles once the item is on disk. */
  add(item: Item): Promise<void> {
    const done = new Promise<void>((resolve, reject) => this.waiting.push({ item, resolve, reject }));
    if (!this.isWorking) void this.work();
    return done;
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.waiting.length > 0) {
      await nextTurn();
      await this.answer(this.takeBatch());
    }
    this.isWorking = false;
  }

  private takeBatch(): Asked<Item>[] {
    const batch = new Map<string, Asked<Item>>();
    const later: Asked<Item>[] = [];
    for (const asked of this.waiting) {
      const key = this.keyOf(asked.item);
      if (batch.size === MOST_TOGETHER || batch.has(key)) later.push(asked);
      else batch.set(key, asked);
    }
    this.waiting = later;
    return [...batch.values()];
  }

  private async answer(batch: readonly Asked<Item>[]): Promise<void> {
    try {
      const refusals = await this.commit(batch.map(({ item }) => item));
      for (const { item, resolve, reject } of batch) {
        if (refusals.has(item)) reject(refusals.get(item));
        else resolve();
      }
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error);
      // One that breaks the commit must not take the others with it.
      else for (const asked of batch) await this.answer([asked]);
    }
  }
}
