import type { AttemptContext, AttemptLog, Execution, Outcome } from "@belfry/model";
import { failureFrom, STOPPED } from "../outcomes.ts";
import { Exchange, type ExchangeListener } from "./exchange.ts";
import type { Network } from "./network.ts";
import { redirected } from "./redirect.ts";
import type { Request } from "./request.ts";
import type { Response } from "./response.ts";
import { describeRequest, describeResponse, describeStatus } from "./transcript.ts";
import { type Judge, keptText, retryAfterMs } from "./verdict.ts";

export type CallContext = Pick<AttemptContext, "runId" | "debug" | "mask"> & { log: Pick<AttemptLog, "note"> };

/** A request, the redirects that follow from it, and the verdict. */
export class Call implements Execution, ExchangeListener {
  readonly outcome: Promise<Outcome>;
  readonly #attempt: CallContext;
  readonly #network: Network;
  readonly #judge: Judge;
  #settle!: (outcome: Outcome) => void;
  #exchange: Exchange | undefined;
  #redirects = 0;

  constructor(request: Request, attempt: CallContext, network: Network, judge: Judge) {
    this.#attempt = attempt;
    this.#network = network;
    this.#judge = judge;
    this.outcome = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#send(request);
  }

  stop(): void {
    this.#exchange?.abandon();
    this.#settle(STOPPED);
  }

  onFailure(reason: string): void {
    this.#attempt.log.note(reason);
    this.#settle({ succeeded: false, reason });
  }

  onResponse(request: Request, response: Response): void {
    try {
      this.#conclude(request, response);
    } catch (error) {
      this.#settle({ ...failureFrom(error), statusCode: response.statusCode });
    }
  }

  #send(request: Request): void {
    const { log, debug, runId } = this.#attempt;
    log.note(debug ? describeRequest(request, runId) : `${request.method} ${request.target.shown}`);
    this.#exchange = new Exchange(request, runId, this.#network.poolFor(request.target.origin, request.ca), this);
    this.#exchange.begin();
  }

  #conclude(request: Request, response: Response): void {
    const attempt = this.#attempt;
    const body = response.body();
    attempt.log.note(
      attempt.debug
        ? describeResponse(response, keptText(body, attempt))
        : `${describeStatus(response.statusCode)}, ${response.bytes} ${response.bytes === 1 ? "byte" : "bytes"}`,
    );
    if (body.shortfall) attempt.log.note(`The response is not kept whole: ${body.shortfall}.`);

    const next = redirected(request, response, this.#redirects++);
    if (next) {
      if (next.target.origin !== request.target.origin) {
        attempt.log.note("The redirect leads to another origin, which gets none of the job's headers.");
      }
      this.#send(next);
      return;
    }
    const outcome = this.#judge(request, response, body, attempt);
    if (!outcome.succeeded) outcome.retryAfterMs = retryAfterMs(response, this.#network.clock.now());
    this.#settle(outcome);
  }
}
