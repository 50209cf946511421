import { STATUS_CODES } from "node:http";
import { MASK } from "@belfry/model";
import { isCredentialName } from "@belfry/template";
import { headersOfRun } from "./headers.ts";
import type { Request } from "./request.ts";
import type { Response } from "./response.ts";
import type { Target } from "./target.ts";

type ShownRequest = Pick<Request, "method" | "headers" | "body"> & { target: Pick<Target, "shown"> };

export function describeDryRun(request: ShownRequest, runId: string): string {
  return `Dry run. This would be sent:\n${describeRequest(request, runId)}`;
}

export function describeRequest({ method, target, headers, body }: ShownRequest, runId: string): string {
  const lines = headersOfRun(headers, runId).map(([name, value]) => describeHeader(name, value));
  return [`${method} ${target.shown}`, ...lines, ...(body ? ["", body] : [])].join("\n");
}

export function describeResponse({ statusCode, headers }: Response, body: string): string {
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((value) => describeHeader(name, value)),
  );
  return [describeStatus(statusCode), ...lines, ...(body ? ["", body] : [])].join("\n");
}

export function describeStatus(statusCode: number): string {
  const words = STATUS_CODES[statusCode];
  return words ? `${statusCode} ${words}` : String(statusCode);
}

/** The masker cannot know a cookie that the target sets, or a token that came in through `params`. */
function describeHeader(name: string, value: string): string {
  if (!isCredentialName(name)) return `${name}: ${value}`;
  return `${name}: ${/^(Basic|Bearer|ESP-APIKEY) /i.exec(value)?.[0] ?? ""}${MASK}`;
}
