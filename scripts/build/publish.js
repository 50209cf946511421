import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { filesUnder } from "../workspace.js";

const KEEP_SUPERSEDED_MS = 60 * 60 * 1000;

/**
 * Fills `target` without disturbing a server that runs from it: files are written aside and renamed into place, the
 * entry point after all that it names, and those of recent builds stay for whoever still asks for them.
 * @param {string} target
 * @param {string} entryPoint
 * @param {(staging: string) => void | Promise<void>} write
 */
export async function publish(target, entryPoint, write) {
  mkdirSync(target, { recursive: true });
  const staging = mkdtempSync(join(dirname(target), ".staging-"));
  const discard = () => rmSync(staging, { recursive: true, force: true });
  // A tool that fails ends the process, which `finally` would not see.
  process.once("exit", discard);
  await write(staging);
  const names = filesUnder(staging).map((file) => relative(staging, file));
  names.sort((a, b) => Number(a.startsWith(entryPoint)) - Number(b.startsWith(entryPoint)));
  for (const name of names) {
    mkdirSync(dirname(join(target, name)), { recursive: true });
    renameSync(join(staging, name), join(target, name));
  }
  discard();
  process.off("exit", discard);
  for (const file of filesUnder(target)) {
    if (Date.now() - statSync(file).mtimeMs > KEEP_SUPERSEDED_MS) rmSync(file, { force: true });
  }
}
