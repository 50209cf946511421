import { STATUS_CODES } from "node:http";
import { type Problem, quote, Refusal, type RefusalKind } from "@belfry/model";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { Journal } from "../process/journal.ts";

export const PROBLEM_TYPE = "application/problem+json";

/** A refusal that exists only in HTTP, such as a missing sign-in. */
export class HttpRefusal extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

const STATUS_OF: Record<RefusalKind, number> = {
  invalid: 400,
  denied: 401,
  forbidden: 403,
  wrongMethod: 405,
  gone: 410,
  tooMany: 429,
  notFound: 404,
  conflict: 409,
  stale: 412,
  unavailable: 503,
};

function explain(error: FastifyError, request: FastifyRequest): Omit<Problem, "title"> | undefined {
  if (error instanceof Refusal) return { status: STATUS_OF[error.kind], detail: error.message, ...error.details };
  switch (error.code) {
    case "FST_ERR_CTP_BODY_TOO_LARGE": {
      const limit = request.routeOptions.bodyLimit / 2 ** 20;
      return {
        status: 413,
        detail: `The body is larger than ${limit} MiB, the most that this route takes. Send less.`,
      };
    }
    case "FST_ERR_CTP_INVALID_MEDIA_TYPE": {
      const given = request.headers["content-type"];
      const found = given === undefined ? "no Content-Type" : `the Content-Type ${quote(given)}`;
      return { status: 415, detail: `The body has ${found}. Send JSON, with "Content-Type: application/json".` };
    }
    case "FST_ERR_BAD_URL":
      return { status: 400, detail: "The path holds a broken % escape. Write a percent sign as %25." };
    default:
      return error.statusCode && error.statusCode < 500
        ? { status: error.statusCode, detail: error.message }
        : undefined;
  }
}

export function problemHandler(journal: Journal) {
  return (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    let problem = explain(error, request);
    if (!problem) {
      // The route's pattern and not the URL, which may hold a token.
      journal.error(`${request.method} ${request.routeOptions.url} failed: ${error.stack}`);
      problem = { status: 500, detail: "Belfry could not finish this request. The server's log says why." };
    }
    if (error instanceof Refusal && error.details.allowedMethods) {
      reply.header("allow", error.details.allowedMethods.join(", "));
    }
    if (problem.status === 401) reply.header("www-authenticate", "Bearer");
    // Rates are counted by the minute.
    if (problem.status === 429) reply.header("retry-after", 60);
    reply
      .code(problem.status)
      .type(PROBLEM_TYPE)
      .send(JSON.stringify({ title: STATUS_CODES[problem.status], ...problem }));
  };
}
