import type { Config, Context } from "belfry";
import { sync, type Target } from "./_sync.ts";

// 5 apps in 2 systems: 10 calls an hour. Add `parallel: true` to use the pool.
export const config: Config = {
  matrix: { app: ["shop", "outlet", "kiosk", "wholesale", "returns"], system: ["LIVE", "TEST"] },
};

export async function onCronHourly(ctx: Context<Target>) {
  return sync(ctx, "stock");
}
