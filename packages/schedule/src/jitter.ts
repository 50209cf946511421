import { createHash } from "node:crypto";

/** A job's own delay in [0, maxMs]: the same for every slot, on every node and after every restart. */
export function jitterMs(jobName: string, maxMs: number): number {
  return maxMs > 0 ? createHash("sha256").update(jobName).digest().readUIntBE(0, 6) % (Math.floor(maxMs) + 1) : 0;
}
