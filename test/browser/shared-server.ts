import type { BelfryProcess } from "../support/belfry-process.ts";
import { test } from "./dashboard.ts";

/** A `test` whose pages all sign in to one server, which the file starts and stops. */
export const testOn = (server: () => BelfryProcess) =>
  test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    belfry: ({}, use) => use(server()),
    async page({ stranger, belfry }, use) {
      await stranger.goto((await belfry.api("POST", "/api/login-links")).url);
      await stranger.getByText("Live", { exact: true }).waitFor();
      await use(stranger);
    },
  });
