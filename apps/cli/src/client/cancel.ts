import { isActive, type Run } from "@belfry/model";
import { inertLine } from "../terminal/inert.ts";
import type { Report } from "../terminal/report.ts";
import { ApiClient, type ClientFlags, segment } from "./api-client.ts";

export async function cancel(id: string, flags: ClientFlags): Promise<Report> {
  const run = await new ApiClient(flags).post<Run>(`/api/runs/${segment(id)}/cancel`);
  const what = `run ${run.id} of ${run.job}`;
  const sentence = isActive(run.status)
    ? `Asked ${what} to stop. "belfry logs ${run.id} --follow" waits for its end.`
    : `Cancelled ${what}.`;
  return { data: run, lines: () => [inertLine(sentence)] };
}
