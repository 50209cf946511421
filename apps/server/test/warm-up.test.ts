import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MINUTE } from "@belfry/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { warmUp } from "../src/warm-up.ts";

test("a warm-up runs its rounds and leaves nothing behind, does nothing just before a herd, and can be cut short", async () => {
  const folder = mkdtempSync(join(tmpdir(), "belfry-test-"));
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const stopping = new AbortController();
  expect(await warmUp(500, undefined, stopping.signal)).toBe(0);
  expect(await warmUp(MINUTE, undefined, stopping.signal)).toBeGreaterThanOrEqual(8100);
  const cutShort = warmUp(MINUTE, undefined, stopping.signal);
  stopping.abort();
  expect(await cutShort).toBeLessThan(8000);
  expect(readdirSync(folder)).toEqual([]);
});
