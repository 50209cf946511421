import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { filesUnder, ROOT } from "./workspace.js";

/**
 * Calls `make` unless the stamp shows that it was last called on the same inputs. Contents are compared, because
 * modification times mean nothing after a checkout or a copy.
 * @param {{ stamp: string, inputs: string[] }} target Paths from the root.
 * @param {() => void | Promise<void>} make
 */
export async function whenStale({ stamp, inputs }, make, root = ROOT) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(`\0${relative(root, file)}\0`).update(readFileSync(file));
  }
  const fingerprint = hash.digest("hex");
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === fingerprint) return;
  await make();
  writeFileSync(stampFile, fingerprint);
}
