import type { Config, Context } from "belfry";
import { sync, type Target } from "./_sync.ts";

// 10 apps in 3 systems: 30 calls an hour. Add `parallel: true` to use the pool.
export const config: Config = {
  matrix: {
    app: ["sales", "support", "billing", "events", "partners", "press", "jobs", "training", "field", "portal"],
    system: ["LIVE", "STAGING", "TEST"],
  },
};

export async function onCronHourly(ctx: Context<Target>) {
  return sync(ctx, "contacts");
}
