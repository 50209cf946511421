import type { AttemptContext, Execution, Outcome } from "@belfry/model";
import { failureFrom, STOPPED } from "../outcomes.ts";
import { Exchange, type ExchangeListener } from "./exchange.ts";
import type { Network } from "./network.ts";
import { redirected } from "./redirect.ts";
import type { Request } from "./request.ts";
import type { Response } from "./response.ts";
import { describeRequest, describeResponse, describeStatus } from "./transcript.ts";
import { judge, keptText, retryAfterMs } from "./verdict.ts";

/** One attempt of an `http` action: a request, the redirects that follow from it, and the verdict. */
export class Call implements Execution, ExchangeListener {
  readonly outcome: Promise<Outcome>;
  readonly #attempt: AttemptContext;
  readonly #network: Network;
  #settle!: (outcome: Outcome) => void;
  #exchange: Exchange | undefined;
  #redirects = 0;

  constructor(request: Request, attempt: AttemptContext, network: Network) {
    this.#attempt = attempt;
    this.#network = network;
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
    const outcome = judge(request, response, body, attempt);
    if (!outcome.succeeded) outcome.retryAfterMs = retryAfterMs(response, this.#network.clock.now());
    this.#settle(outcome);
  }
}
