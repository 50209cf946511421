import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "../../scripts/chromium.js";

/** The real Chromium behind a script named `chromium`, which notes how it was last started. */
export async function tracedChromium() {
  const folder = mkdtempSync(join(tmpdir(), "belfry-chromium-"));
  const path = join(folder, "chromium");
  const script = `#!/bin/sh\necho $$ $PPID > "$0.pids"\nenv > "$0.env"\nexec "${await findChromium()}" "$@"\n`;
  writeFileSync(path, script, { mode: 0o755 });
  const pids = () => readFileSync(`${path}.pids`, "utf8").split(" ").map(Number);
  return {
    folder,
    path,
    pid: () => pids()[0] as number,
    hostPid: () => pids()[1] as number,
    environment: () => readFileSync(`${path}.env`, "utf8"),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
