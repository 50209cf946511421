import { type Clock, MINUTE, Refusal } from "@belfry/model";
import { LRUCache } from "lru-cache";

/** The wrong passwords that each key may have in a minute. */
export type Allowances = ReadonlyMap<string, number>;

export class Throttle {
  /** It holds far more keys than can be tried in a minute, so none that matters is pushed out. */
  readonly #failures = new LRUCache<string, number[]>({ max: 10_000 });

  constructor(private readonly clock: Clock) {}

  /** A guess counts from its start, so that many at once gain nothing, and stays counted only if it was wrong. */
  async guess(allowances: Allowances, isRight: () => Promise<boolean>): Promise<boolean> {
    const now = this.clock.elapsed();
    const recent = (key: string) => (this.#failures.get(key) ?? []).filter((at) => at > now - MINUTE);
    for (const [key, most] of allowances) {
      if (recent(key).length >= most) throw new Refusal("tooMany", "Too many wrong passwords. Try again in a minute.");
    }
    for (const key of allowances.keys()) this.#failures.set(key, [...recent(key), now]);
    let wasWrong = false;
    try {
      wasWrong = !(await isRight());
      return !wasWrong;
    } finally {
      if (!wasWrong) for (const key of allowances.keys()) this.#forget(key, now);
    }
  }

  #forget(key: string, at: number): void {
    const failures = this.#failures.get(key) ?? [];
    if (failures.includes(at)) failures.splice(failures.indexOf(at), 1);
    if (failures.length === 0) this.#failures.delete(key);
  }
}
