import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BelfryProcess } from "../support/belfry-process.ts";

const MODULES = {
  "billing.ts": `
    export const schedules = { closeMonth: { cron: "0 5 1 * *" } };
    export async function remind(ctx) { ctx.log("Reminded 12 customers"); return { reminded: 12 }; }
    export async function closeMonth(ctx) { ctx.log("Closed the month"); }`,
  "stock.ts": `
    export const config = { matrix: { system: ["LIVE", "TEST"] } };
    export async function onCronDaily(ctx) { ctx.log("Counted 8,412 articles in " + ctx.params.system); }`,
};

export function writeModules(folder: string) {
  mkdirSync(folder);
  for (const [name, source] of Object.entries(MODULES)) writeFileSync(join(folder, name), source);
}

/** Users, tokens, and channels that lead to `target`, with one alert sent and one job snoozed. */
export async function addTeam(belfry: BelfryProcess, target: string) {
  const users = { platform: "admin", "on-call": "operator", finance: "viewer" };
  for (const [name, role] of Object.entries(users)) {
    await belfry.api("POST", "/api/users", { name, role, password: `made-up-${role}` });
  }
  await belfry.api("POST", "/api/tokens", { name: "prometheus", role: "viewer", expiresIn: null });
  await belfry.api("POST", "/api/tokens", { name: "deploy-pipeline", role: "operator" });
  await belfry.api("PUT", "/api/channels/ops", { type: "slack", url: `${target}/slack` });
  await belfry.api("PUT", "/api/channels/pager", { type: "webhook", url: `${target}/pager` });
  const notify = [{ channel: "ops" }, { channel: "pager", afterFailures: 3, noSuccessFor: "40d" }];
  await belfry.api("PATCH", "/api/settings", { notify });
  await belfry.api("POST", "/api/jobs/backup.offsite/snooze", { for: "4h" });
  await belfry.api("POST", "/api/jobs/erp.exchange-rates/run");
}
