import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startBelfry } from "../../../test/support/belfry-process.ts";

export const command = (run: string, more = {}) => ({ action: { type: "command", run }, ...more });

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "belfry-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(name: string, text: string): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  return file;
}

export async function serving(options?) {
  const belfry = await startBelfry(options);
  onTestFinished(() => belfry.dispose());
  return belfry;
}

export function contentsOf(folder: string) {
  const digest = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("hex");
  return Object.fromEntries(readdirSync(folder).map((name) => [name, digest(name)]));
}

/** One plain message, and no stack. */
export function expectRefusal({ code, stderr }, message: string | RegExp) {
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^error: [^\n]+\n$/);
  expect(code).toBe(1);
}
