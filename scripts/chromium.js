import { existsSync } from "node:fs";
import NAMES from "../packages/actions/src/module/browser/chromium-names.json" with { type: "json" };
import { findProgram } from "./find-program.js";
import { run, runTool, say } from "./workspace.js";

const ON_MACOS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The browser that `CHROMIUM_PATH` names, else the system's, else the one that Playwright downloaded. */
export async function findChromium() {
  const chosen = process.env.CHROMIUM_PATH || NAMES.map(findProgram).find(Boolean);
  if (chosen) return chosen;
  const { chromium } = await import("playwright-core");
  return [...ON_MACOS, chromium.executablePath()].find(existsSync);
}

export async function installChromiumIfMissing() {
  if (await findChromium()) return;
  // Not Ubuntu, whose package of that name is only a pointer to a snap.
  const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  if (isDebian && process.getuid?.() === 0) {
    say("The tests need Chromium and none was found. Installing Debian's package.");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update"], { env });
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"], { env });
  } else {
    say("The tests need Chromium and none was found. Downloading Playwright's; set CHROMIUM_PATH to use your own.");
    runTool({ library: "playwright-core" }, ["install", "--no-shell", "chromium"]);
  }
}
