import type { AttemptContext, Execution, Outcome } from "@belfry/model";
import { Call } from "../http/call.ts";
import type { Network } from "../http/network.ts";
import { readTarget } from "../http/target.ts";
import { failureFrom, STOPPED } from "../outcomes.ts";
import type { Endpoints } from "./endpoints.ts";
import type { MethodCall } from "./method-call.ts";

/** One attempt: the look-up if one is due, then the call. */
export class Invocation implements Execution {
  readonly outcome: Promise<Outcome>;
  #settle!: (outcome: Outcome) => void;
  #call: Call | undefined;
  #isStopped = false;

  constructor(
    private readonly methodCall: MethodCall,
    private readonly attempt: AttemptContext,
    private readonly network: Network,
    private readonly endpoints: Endpoints,
  ) {
    this.outcome = new Promise((resolve) => {
      this.#settle = resolve;
    });
    void this.#invoke().catch(failureFrom).then(this.#settle);
  }

  stop(): void {
    this.#isStopped = true;
    this.#call?.stop();
    this.#settle(STOPPED);
  }

  async #invoke(): Promise<Outcome> {
    const { instance } = this.methodCall;
    if ("endpoint" in instance) return this.#send(instance.endpoint);
    const place = this.endpoints.of(instance.id, this.attempt.settings.hornbillLookupUrls);
    const { endpoint, fault } = await place.find();
    if (this.#isStopped) return STOPPED;
    if (fault) this.attempt.log.note(`${fault}\nIts last known endpoint is called.`);
    const outcome = await this.#send(endpoint);
    if (outcome.statusCode !== 200) place.doubt();
    return outcome;
  }

  async #send(endpoint: string): Promise<Outcome> {
    // Most servers never need the XML parser.
    const { judgeResult } = await import("./verdict.ts");
    if (this.#isStopped) return STOPPED;
    const { message, path } = this.methodCall;
    const request = { ...message, target: readTarget(endpoint + path) };
    this.#call = new Call(request, this.attempt, this.network, (_, response, body) =>
      judgeResult(response, body, this.attempt),
    );
    return this.#call.outcome;
  }
}
