import { NO_HEADERS } from "./headers.ts";
import type { Request } from "./request.ts";
import type { Response } from "./response.ts";
import { readTarget } from "./target.ts";

const MOST_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** The request that a response asks for next, if it is a redirect that the job does not expect as its answer. */
export function redirected(request: Request, response: Response, followed: number): Request | undefined {
  const { statusCode } = response;
  const location = REDIRECTS.has(statusCode) && response.header("location");
  if (!location || request.expect?.status?.includes(statusCode)) return undefined;
  if (followed === MOST_REDIRECTS) throw new Error(`The target redirected more than ${MOST_REDIRECTS} times.`);

  const url = URL.parse(location, request.target.origin + request.target.path);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(`The target redirected to "${location}", which cannot be called.`);
  const target = { ...readTarget(url.href), shown: location };
  const staysHome = target.origin === request.target.origin;

  if (statusCode === 303 ? request.method !== "HEAD" : statusCode < 303 && request.method === "POST") {
    const headers = staysHome ? request.headers.filter(([name]) => !/^content-/i.test(name)) : NO_HEADERS;
    return { ...request, target, method: "GET", headers, body: undefined };
  }
  if (staysHome) return { ...request, target };
  // Sent on without its body, the call would seem to succeed having delivered nothing, or would empty what it was to fill.
  if (request.body) {
    throw new Error(
      `The target redirected to ${url.origin}, and a body is never sent on to another origin. ` +
        "If that address is right, put it in the job's URL.",
    );
  }
  return { ...request, target, headers: NO_HEADERS };
}
