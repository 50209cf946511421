import type { Clock } from "@belfry/model";
import type { Dispatcher } from "undici";

/** A herd leaves fastest over about this many connections. */
const WIDTH = 64;
const ROUND_MS = 25;

export interface Borrower {
  /** Called when it is the borrower's turn. It must give the loan back, once. */
  use(loan: Loan): void;
}

export interface Loan {
  connection: Dispatcher;
  round: number;
}

/**
 * Lends the connections to one origin, 64 at a time. While others wait, time is counted in rounds, and a loan stops
 * counting when the round after its own has ended: a stalled request keeps its connection, but not its place.
 */
export class PacedPool {
  readonly #open: () => Dispatcher;
  readonly #clock: Clock;
  readonly #idle: Dispatcher[] = [];
  readonly #waiting: Borrower[] = [];
  #round = 0;
  #lentThisRound = 0;
  #lentLastRound = 0;
  #cancelRound: (() => void) | undefined;

  constructor(open: () => Dispatcher, clock: Clock) {
    this.#open = open;
    this.#clock = clock;
  }

  borrow(borrower: Borrower): void {
    this.#waiting.push(borrower);
    this.#lend();
  }

  withdraw(borrower: Borrower): void {
    const place = this.#waiting.indexOf(borrower);
    if (place >= 0) this.#waiting.splice(place, 1);
    this.#lend();
  }

  /** A connection that is not `sound` is destroyed, with whatever it is still doing. */
  giveBack({ connection, round }: Loan, sound: boolean): void {
    if (round === this.#round) this.#lentThisRound--;
    else if (round === this.#round - 1) this.#lentLastRound--;
    if (sound) this.#idle.push(connection);
    else void connection.destroy();
    this.#lend();
  }

  async closeIdle(): Promise<void> {
    await Promise.all(this.#idle.splice(0).map((connection) => connection.destroy()));
  }

  #lend(): void {
    while (this.#waiting.length > 0 && this.#lentThisRound + this.#lentLastRound < WIDTH) {
      this.#lentThisRound++;
      this.#waiting.shift()?.use({ connection: this.#idle.pop() ?? this.#open(), round: this.#round });
    }
    if (this.#waiting.length > 0) this.#cancelRound ??= this.#clock.after(ROUND_MS, this.#endRound);
    else if (this.#cancelRound) {
      this.#cancelRound();
      this.#cancelRound = undefined;
    }
  }

  readonly #endRound = () => {
    this.#cancelRound = undefined;
    this.#round++;
    this.#lentLastRound = this.#lentThisRound;
    this.#lentThisRound = 0;
    this.#lend();
  };
}
