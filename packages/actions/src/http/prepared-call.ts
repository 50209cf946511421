import {
  type AttemptContext,
  DAY,
  type Execution,
  type HttpAction,
  invalidAt,
  MINUTE,
  type PreparedAction,
} from "@belfry/model";
import type { Field } from "@belfry/template";
import { credentialsIn, loginCredentials } from "@belfry/template";
import { alreadyEnded, failureFrom } from "../outcomes.ts";
import { Call } from "./call.ts";
import { CALLS_PER_ORIGIN, type Network } from "./network.ts";
import { type Request, requestField } from "./request.ts";
import { describeDryRun } from "./transcript.ts";
import { judge } from "./verdict.ts";

const NO_CREDENTIALS: readonly string[] = [];

export class PreparedCall implements PreparedAction {
  readonly lane: string;
  readonly defaultTimeoutMs = 5 * MINUTE;
  readonly wait: PreparedAction["wait"];
  readonly secretNames: readonly string[];
  readonly credentials: readonly string[];
  readonly #request: Field<Request>;
  readonly #network: Network;

  constructor(action: HttpAction, network: Network) {
    if (action.callback && !JSON.stringify(action).includes("callbackUrl")) {
      throw invalidAt(
        "callback",
        "The request does not say where to call back. Put {{ run.callbackUrl }} in a header, the URL or the body.",
      );
    }
    this.wait = action.callback ? { kind: "callback", limitMs: DAY } : undefined;
    const basic = action.auth?.basic;
    const credentials = [...credentialsIn(action), ...(basic ? loginCredentials(basic.username, basic.password) : [])];
    this.#request = requestField(action);
    this.#network = network;
    this.lane = laneOf(action.url);
    this.secretNames = this.#request.secretNames;
    this.credentials = credentials.length > 0 ? [...new Set(credentials)] : NO_CREDENTIALS;
  }

  laneWidth(): number {
    return CALLS_PER_ORIGIN;
  }

  start(attempt: AttemptContext): Execution {
    let request: Request;
    try {
      request = this.#request.constant ?? this.#request.render(attempt.scope);
    } catch (error) {
      return alreadyEnded(failureFrom(error));
    }
    if (!attempt.dryRun) return new Call(request, attempt, this.#network, judge);
    attempt.log.note(describeDryRun(request, attempt.runId));
    return alreadyEnded({ succeeded: true });
  }
}

/** The origin, or the template text that stands for it. */
function laneOf(url: string): string {
  const [beginning = ""] = /^(?:\{\{.*?\}\}|\{%.*?%\}|:\/\/|[^/?#])*/s.exec(url) ?? [];
  return URL.parse(beginning)?.origin ?? beginning.replace(/\/\/.*@/s, "//");
}
