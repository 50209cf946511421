import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { belfryCommand, startBelfry } from "../../../test/support/belfry-process.ts";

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

/** The exit code of a command whose readers have both gone, as `head` does. */
export async function runUnread(args: string[]): Promise<number | null> {
  const [node, ...script] = belfryCommand();
  const child = spawn(node, [...script, ...args], { env: {} });
  child.stdout.destroy();
  child.stderr.destroy();
  return (await once(child, "exit"))[0];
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
