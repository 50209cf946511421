import { installWorkspace } from "../install.js";
import { fail } from "../workspace.js";
import { buildDashboard } from "./dashboard.js";
import { buildServer } from "./server.js";

const PARTS = new Map([
  ["server", buildServer],
  ["dashboard", buildDashboard],
]);

/** Installs and builds whatever is stale. */
export async function build(parts = [...PARTS.keys()]) {
  const builders = parts.map(
    (part) => PARTS.get(part) ?? fail(`There is no part "${part}". Name one of: ${[...PARTS.keys()].join(", ")}.`),
  );
  await installWorkspace();
  for (const builder of builders) await builder();
}
