import { join } from "node:path";
import { whenStale } from "./when-stale.js";
import { manifestOf, members, ROOT, run, say } from "./workspace.js";

/** @param {string} folder */
function pnpmInstall(folder) {
  const { packageManager } = manifestOf(ROOT);
  say(`Installing libraries with ${packageManager}. The first time can take a few minutes.`);
  // Under `npm install --global` or `--dry-run`, npm hands these down, and they would send this install astray.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|dry_run|force)$/i.test(name),
  );
  run("npx", ["--yes", packageManager, "install", "--yes"], {
    cwd: join(ROOT, folder),
    env: Object.fromEntries(inherited),
    stdio: ["ignore", process.stderr, process.stderr],
    shell: process.platform === "win32",
  });
}

/**
 * @param {string} folder
 * @param {string[]} manifests
 */
function installWhenStale(folder, manifests) {
  const own = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"].map((file) => join(folder, file));
  const stamp = join(folder, "node_modules/.installed");
  return whenStale({ stamp, inputs: [...own, ...manifests] }, () => pnpmInstall(folder));
}

export function installWorkspace() {
  return installWhenStale(
    ".",
    members().map((member) => `${member}/package.json`),
  );
}

/** bench/ stands outside the workspace, so that only those who measure install the peers. */
export function installPeers() {
  return installWhenStale("bench", []);
}
