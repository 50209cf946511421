import type { Bundle } from "@belfry/model";
import { ApiClient, type ClientFlags } from "../client/api-client.ts";
import { stdout } from "../terminal/outlet.ts";
import { asJson, asYaml } from "../terminal/report.ts";

export async function exportBundle(flags: ClientFlags & { flow?: string; values: boolean }): Promise<void> {
  const api = new ApiClient(flags);
  const query = { flow: flags.flow, values: flags.values };
  if (flags.json) return stdout.print([asJson(await api.get<Bundle>("/api/export", { ...query, format: "json" }))]);
  return stdout.print([asYaml((await api.getYaml("/api/export", query)).slice(0, -1))]);
}
