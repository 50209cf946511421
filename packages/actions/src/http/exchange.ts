import type { Dispatcher } from "undici";
import { headersOfRun, onTheWire } from "./headers.ts";
import { explainNetworkError } from "./network-errors.ts";
import type { Borrower, Loan, PacedPool } from "./paced-pool.ts";
import type { Request } from "./request.ts";
import { Response } from "./response.ts";

export interface ExchangeListener {
  onResponse(request: Request, response: Response): void;
  onFailure(reason: string): void;
}

/** One request and its response. It is written once at most: whether to try again is for the job's `retry` to say. */
export class Exchange implements Borrower, Dispatcher.DispatchHandler {
  /** Held from the request's turn to its end. What undici reports after that is ignored. */
  #loan: Loan | undefined;
  #controller: Dispatcher.DispatchController | undefined;
  #response: Response | undefined;

  constructor(
    private readonly request: Request,
    private readonly runId: string,
    private readonly pool: PacedPool,
    private readonly listener: ExchangeListener,
  ) {}

  begin(): void {
    this.pool.borrow(this);
  }

  abandon(): void {
    if (this.#giveBack(false)) this.#controller?.abort(new Error("Abandoned"));
    else this.pool.withdraw(this);
  }

  use(loan: Loan): void {
    const { method, target, body } = this.request;
    const headers = onTheWire(headersOfRun(this.request.headers, this.runId));
    this.#loan = loan;
    // The job's `timeout` is the only limit on waiting.
    loan.connection.dispatch(
      { origin: target.origin, path: target.path, method, headers, body, headersTimeout: 0, bodyTimeout: 0 },
      this,
    );
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    if (this.#loan) this.#controller = controller;
    else controller.abort(new Error("Abandoned"));
  }

  onResponseStart(_: unknown, statusCode: number, headers: Response["headers"]): void {
    this.#response = new Response(statusCode, headers, this.request);
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#response?.add(chunk);
  }

  onResponseEnd(): void {
    if (this.#response && this.#giveBack(true)) this.listener.onResponse(this.request, this.#response);
  }

  onResponseError(_: unknown, error: Error): void {
    if (!this.#giveBack(false)) return;
    this.listener.onFailure(explainNetworkError(error, this.request.target.origin, this.#controller !== undefined));
  }

  #giveBack(sound: boolean): boolean {
    const loan = this.#loan;
    this.#loan = undefined;
    if (loan) this.pool.giveBack(loan, sound);
    return loan !== undefined;
  }
}
