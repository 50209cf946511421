import { access, constants, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { quote, Refusal } from "@belfry/model";
import type { BrowserChoice } from "./access.ts";
// JSON, so that scripts/chromium.js can read it without a compiler.
import CHROMIUM_NAMES from "./chromium-names.json" with { type: "json" };

function usualPlaces({ HOME, LOCALAPPDATA, PROGRAMFILES }: NodeJS.ProcessEnv): string[] {
  const under = (folders: (string | undefined)[], paths: string[]) =>
    folders.flatMap((folder) => (folder ? paths.map((path) => join(folder, path)) : []));
  const onMacos = ["Chromium", "Google Chrome"].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
  const onWindows = ["Chromium", "Google/Chrome"].map((name) => `${name}/Application/chrome.exe`);
  return [...under(["/", HOME], onMacos), ...under([PROGRAMFILES, LOCALAPPDATA], onWindows)];
}

async function firstProgram(paths: string[]): Promise<string | undefined> {
  for (const path of paths) {
    const isProgram = await access(path, constants.X_OK)
      .then(async () => (await stat(path)).isFile())
      .catch(() => false);
    if (isProgram) return path;
  }
  return undefined;
}

/** The browser's program, or nothing if only Playwright's own download is left to try. */
export async function findBrowser(
  { browserType, browserPath }: BrowserChoice,
  environment: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const folders = (environment.PATH ?? "").split(delimiter).filter(isAbsolute);
  const onPath = (name: string) => folders.map((folder) => join(folder, name));
  if (browserPath !== null) {
    const chosen = await firstProgram(isAbsolute(browserPath) ? [browserPath] : onPath(browserPath));
    if (chosen) return chosen;
    throw new Refusal(
      "unavailable",
      `The setting browserPath is ${quote(browserPath)}, which is not a program that Belfry can run. ` +
        "Give the full path of the browser's program, or clear the setting.",
    );
  }
  // Playwright cannot drive the Firefox that a system has.
  if (browserType === "firefox") return undefined;
  return firstProgram([...CHROMIUM_NAMES.flatMap(onPath), ...usualPlaces(environment)]);
}
