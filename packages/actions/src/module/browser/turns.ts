/** A line that is served strictly in order, so that nobody starves behind those who came later. */
export class Turns {
  readonly #waiting = new Set<() => boolean>();

  /** Resolves once it is first in line and `take` succeeds. `take` claims what was waited for, in the same tick. */
  wait(take: () => boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const tryTurn = () => {
        if (!take()) return false;
        signal.removeEventListener("abort", leave);
        resolve();
        return true;
      };
      const leave = () => {
        this.#waiting.delete(tryTurn);
        reject(signal.reason);
        this.advance();
      };
      signal.addEventListener("abort", leave, { once: true });
      this.#waiting.add(tryTurn);
      this.advance();
    });
  }

  /** To be called whenever something was given back. */
  advance(): void {
    for (const tryTurn of this.#waiting) {
      if (!tryTurn()) return;
      this.#waiting.delete(tryTurn);
    }
  }
}
