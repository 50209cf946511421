import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/find-program.js";
import { freePort } from "../../test/support/free-port.ts";
import { WatchedProcess } from "../../test/support/watched-process.ts";

/** An empty Redis with its append-only file on, synced once a second as is its default. */
export async function startRedis() {
  const program = findProgram("redis-server");
  if (!program) throw new Error("BullMQ needs redis-server on the PATH. Install Redis, or pass --peer croner.");
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "belfry-redis-"));
  const settings = { bind: "127.0.0.1", port, dir, appendonly: "yes", save: "" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const launch = async () => {
    const launched = new WatchedProcess([program, ...flags]);
    await launched.waitForOutput(/Ready to accept connections/);
    return launched;
  };
  let redis = await launch();
  return {
    port,
    pid: () => redis.pid,
    stop: () => redis.stop(),
    async start(): Promise<void> {
      redis = await launch();
    },
    async dispose(): Promise<void> {
      await redis.stop();
      rmSync(dir, { recursive: true });
    },
  };
}
