import type { Json, Outcome } from "@belfry/model";
import type { CallContext } from "../http/call.ts";
import type { Response, ResponseBody } from "../http/response.ts";
import { describeStatus } from "../http/transcript.ts";
import { keptText, quoteStart } from "../http/verdict.ts";
import { readResult } from "./result.ts";

/** Success is a 200 whose root says `status="ok"`. */
export function judgeResult({ statusCode, headers }: Response, body: ResponseBody, attempt: CallContext): Outcome {
  const { status, content, fault } = readResult(body.text);
  if (statusCode === 200 && status === "ok") {
    // The call has had its effect. To fail it for what follows would invite a second one.
    if (!content && !body.shortfall) attempt.log.note(`The results are kept as text. Their XML is unfit: ${fault}`);
    const output = content ? resultsIn(content.params) : keptText(body, attempt);
    return { succeeded: true, statusCode, headers, output };
  }
  const state = content?.state;
  const error = typeof state === "object" && state !== null && "error" in state ? state.error : undefined;
  const said = quoteStart(typeof error === "string" && error ? { text: error } : body, attempt);
  const reason = `${describeFailure(statusCode, status)}${said}`;
  return { succeeded: false, reason, statusCode, headers, output: state };
}

function resultsIn(params: Json | undefined): Json {
  return typeof params === "object" ? params : {};
}

function describeFailure(statusCode: number, status: string | undefined): string {
  if (statusCode !== 200) return `Hornbill answered ${describeStatus(statusCode)}`;
  return status === undefined ? "The answer is not the result of a Hornbill call" : "Hornbill refused the call";
}
