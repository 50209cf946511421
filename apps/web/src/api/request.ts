import { invalidAt, type Problem, Refusal, type RefusalKind } from "@belfry/model";
import { Signal } from "../ui/signal.ts";
import { BASE_PATH } from "./base-path.ts";

export const signedOut = new Signal(false);

/** The wait before asking again for what the server could not answer. */
export const TRY_AGAIN_MS = 2000;

const KINDS: Record<number, RefusalKind> = {
  400: "invalid",
  413: "invalid",
  401: "denied",
  403: "forbidden",
  404: "notFound",
  409: "conflict",
  412: "stale",
  429: "tooMany",
};

export function toQueryString(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

/** A tag for paths, which escapes each name put into them. */
export function at(parts: TemplateStringsArray, ...names: string[]): string {
  return String.raw(parts, ...names.map(encodeURIComponent));
}

/** For a link or an image that the API serves. */
export const apiUrl = (path: string) => `${BASE_PATH}/api${path}`;

/** Lets a write through only if the job is still at `revision`; with none, only if there is no such job. */
export function expecting(revision: number | undefined): Record<string, string> {
  return revision === undefined ? { "If-None-Match": "*" } : { "If-Match": `"${revision}"` };
}

async function refusalOf(response: Response): Promise<Refusal> {
  // A proxy in front of Belfry answers with pages of its own.
  if (!response.headers.get("Content-Type")?.includes("problem+json")) {
    return new Refusal("unavailable", `The server answered with status ${response.status}. Try again.`);
  }
  const { detail, faults, busyRunId }: Problem = await response.json();
  return new Refusal(KINDS[response.status] ?? "unavailable", detail, { faults, busyRunId });
}

/** Calls the HTTP API, with a `Blob` as it is and any other body as JSON. Every failure is thrown as a `Refusal`. */
export async function request<Answer = void>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const response = await fetch(apiUrl(path), {
    method,
    headers: body && !isFile ? { ...headers, "Content-Type": "application/json" } : headers,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refusal("unavailable", "Belfry cannot be reached. Check that it is running.");
  });
  if (response.status === 401) signedOut.set(true);
  if (!response.ok) throw await refusalOf(response);
  return response.status === 204 ? (undefined as Answer) : response.json();
}

export function isRefusal(error: unknown, kind: RefusalKind): error is Refusal {
  return error instanceof Refusal && error.kind === kind;
}

/** For `.catch`: a name that is taken is shown at the field "name". */
export function atName(error: unknown): never {
  throw isRefusal(error, "conflict") ? invalidAt("name", error.message.replace(/^name: /, "")) : error;
}
