import {
  type AttemptContext,
  cutAfter,
  type Json,
  LIMITS,
  nestsWithin,
  type Outcome,
  parseExactJson,
  quote,
  SECOND,
} from "@belfry/model";
import { isJsonType } from "@belfry/template";
import type { Request } from "./request.ts";
import { LONGEST_JSON_BYTES, type Response, type ResponseBody } from "./response.ts";
import { describeStatus } from "./transcript.ts";

const LONGEST_TEXT_OUTPUT = 64 * 1024;
const LONGEST_QUOTE = 300;

type Masking = Pick<AttemptContext, "mask">;

export type Judge = typeof judge;

export function judge(request: Request, response: Response, body: ResponseBody, attempt: Masking): Outcome {
  const reason = statusFault(request, response, body, attempt) ?? bodyFault(request, body, attempt);
  const output = body.text === "" ? undefined : (jsonOf(response, body) ?? { value: keptText(body, attempt) }).value;
  return {
    succeeded: reason === undefined,
    reason,
    statusCode: response.statusCode,
    headers: response.headers,
    output,
  };
}

/** `Retry-After` holds seconds or a date. A date is measured by the target's own clock, if it tells the time. */
export function retryAfterMs(response: Response, now: number): number | undefined {
  const asked = response.header("retry-after")?.trim() ?? "";
  if (/^\d+$/.test(asked)) return Math.min(Number(asked) * SECOND, Number.MAX_SAFE_INTEGER);
  const wait = readHttpDate(asked) - (readHttpDate(response.header("date") ?? "") || now);
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export function keptText({ text }: ResponseBody, attempt: Masking): string {
  return text.length > LONGEST_TEXT_OUTPUT ? cutAfter(attempt.mask(text), LONGEST_TEXT_OUTPUT) : text;
}

function readHttpDate(text: string): number {
  return text.endsWith(" GMT") ? Date.parse(text) : Number.NaN;
}

function statusFault({ expect }: Request, { statusCode }: Response, body: ResponseBody, attempt: Masking) {
  if (expect?.status ? expect.status.includes(statusCode) : statusCode < 300) return undefined;
  const wanted = expect?.status ? `, not ${expect.status.join(" or ")}` : "";
  return `The target answered ${describeStatus(statusCode)}${wanted}${quoteStart(body, attempt)}`;
}

function bodyFault({ expect }: Request, body: ResponseBody, attempt: Masking): string | undefined {
  const { bodyIncludes: wanted, bodyExcludes: unwanted } = expect ?? {};
  const isMissing = wanted && !body.text.includes(wanted);
  const sought = isMissing ? wanted : unwanted;
  if (!sought) return undefined;
  const named = quote(attempt.mask(sought));
  if (!isMissing && body.text.includes(sought)) return `The response contains ${named}${quoteStart(body, attempt)}`;
  if (body.shortfall) return `The response could not be checked for ${named}: ${body.shortfall}.`;
  return isMissing ? `The response does not contain ${named}${quoteStart(body, attempt)}` : undefined;
}

/** The end of a reason: the start of a text on one line, or a full stop. */
export function quoteStart({ text }: ResponseBody, attempt: Masking): string {
  const start = attempt
    .mask(text)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return start ? `: ${cutAfter(start, LONGEST_QUOTE)}` : ".";
}

function jsonOf(response: Response, { text, shortfall }: ResponseBody): { value: Json } | undefined {
  if (shortfall || text.length > LONGEST_JSON_BYTES || !isJsonType(response.header("content-type") ?? ""))
    return undefined;
  try {
    const value = parseExactJson(text);
    return nestsWithin(value, LIMITS.nesting) ? { value } : undefined;
  } catch {
    return undefined;
  }
}
