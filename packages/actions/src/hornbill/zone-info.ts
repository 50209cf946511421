import { readHornbillInstance } from "@belfry/model";
import * as z from "zod";
import { type Judge, judge, quoteStart } from "../http/verdict.ts";

const ZoneInfo = z.object({
  zoneinfo: z.object({ endpoint: z.string().nullish(), apiEndpoint: z.string().nullish() }),
});

/** Its output is the endpoint. The reply is a stored file, whose content type says little. */
export const judgeZoneInfo: Judge = (request, response, body, attempt) => {
  if (response.statusCode >= 300) return judge(request, response, body, attempt);
  const output = endpointIn(body.text);
  if (output) return { succeeded: true, output };
  return { succeeded: false, reason: `The answer names no endpoint${quoteStart(body, attempt)}` };
};

function endpointIn(json: string): string | undefined {
  try {
    const { apiEndpoint, endpoint } = ZoneInfo.parse(JSON.parse(json)).zoneinfo;
    const instance = readHornbillInstance(apiEndpoint || `${endpoint?.replace(/\/$/, "")}/xmlmc`);
    return "endpoint" in instance ? instance.endpoint : undefined;
  } catch {
    return undefined;
  }
}
