/** The one source of time. Tests hand in their own. */
export interface Clock {
  /** Wall time in epoch milliseconds. It may jump either way. */
  now(): number;
  /** Milliseconds since some start. It never jumps. */
  elapsed(): number;
  /** Calls back once `delayMs` have elapsed, however long that is. Answers with a function that cancels. */
  after(
    delayMs: number,
    callback: () => void,
    options?: { /** Worth some work to be on the millisecond. */ punctual: boolean },
  ): () => void;
}
