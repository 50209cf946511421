import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startBelfry } from "../support/belfry-process.ts";
import { startWitness } from "../support/witness.ts";
import { writeHistory } from "./showcase-history.ts";
import { addTeam, writeModules } from "./showcase-team.ts";

const NODE = "ops-1";

/** A real server with 29 jobs, three days of history and a team. `args` are further flags for `belfry serve`. */
export async function startShowcase(args: string[] = []) {
  const target = await startWitness(({ path }, response) => response.writeHead(path === "/rates" ? 401 : 200).end());
  const dataDir = mkdtempSync(join(tmpdir(), "belfry-showcase-"));
  const key = randomBytes(32);
  await writeHistory(join(dataDir, "belfry.db"), key, NODE, target.url);
  writeModules(join(dataDir, "modules"));
  const env = { TZ: "UTC", BELFRY_SECRET_KEY: key.toString("base64") };
  const belfry = await startBelfry({ dataDir, env, args: ["--node", NODE, ...args] });
  await addTeam(belfry, target.url);
  return {
    belfry,
    async dispose() {
      await belfry.dispose();
      await target.close();
      rmSync(dataDir, { recursive: true });
    },
  };
}
