import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBelfry } from "../support/belfry-process.ts";
import { startWitness } from "../support/witness.ts";
import { writeHistory } from "./showcase-history.ts";

const NODE = "ops-1";

/** A real server with 26 jobs and three days of history. `args` are further flags for `belfry serve`. */
export async function startShowcase(args: string[] = []) {
  const target = await startWitness();
  const dataDir = mkdtempSync(join(tmpdir(), "belfry-showcase-"));
  const key = randomBytes(32);
  await writeHistory(join(dataDir, "belfry.db"), key, NODE, target.url);
  const env = { TZ: "UTC", BELFRY_SECRET_KEY: key.toString("base64") };
  const belfry = await startBelfry({ dataDir, env, args: ["--node", NODE, ...args] });
  return {
    belfry,
    async dispose() {
      await belfry.dispose();
      await target.close();
      rmSync(dataDir, { recursive: true });
    },
  };
}
