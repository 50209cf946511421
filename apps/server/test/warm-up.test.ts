import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MINUTE } from "@belfry/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { warmUp } from "../src/warm-up.ts";

test("a warm-up runs its rounds and leaves nothing behind, and does nothing just before a herd", async () => {
  const folder = mkdtempSync(join(tmpdir(), "belfry-test-"));
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  expect(await warmUp(500)).toBe(0);
  expect(await warmUp(MINUTE)).toBeGreaterThanOrEqual(8100);
  expect(readdirSync(folder)).toEqual([]);
});
