import { createRequire } from "node:module";
import { Refusal } from "@belfry/model";
import type { BrowserChoice } from "./access.ts";

function whatToInstall(type: BrowserChoice["browserType"]): string {
  // Each version of Playwright looks for a build of its own.
  const { version } = createRequire(import.meta.url)("playwright-core/package.json");
  const download = `run "npx playwright-core@${version} install ${type}" as the user that runs Belfry`;
  return type === "firefox"
    ? `Playwright's own Firefox is needed, and was not found. To install it, ${download}.`
    : "A browser is needed, and none was found. Install Chromium or Google Chrome " +
        `(on Debian: "apt install chromium"), or ${download}, or name its program in the setting browserPath.`;
}

/** Turns Playwright's page-long account of a failed start into a cause and a remedy. */
export function startFailure(account: string, { browserType }: BrowserChoice, program: string | undefined): Refusal {
  const refuse = (message: string) => new Refusal("unavailable", message);
  if (!program && account.includes("executable doesn't exist")) return refuse(whatToInstall(browserType));
  if (/XServer|X server|cannot open display|no DISPLAY/i.test(account)) {
    return refuse(
      "The browser has no screen for its window. Start Belfry with DISPLAY naming one that it may use, " +
        "or switch the setting browserHeadless on.",
    );
  }
  const lastWords = [...account.matchAll(/\[err\] (.+)/g)].at(-1)?.[1] ?? account.split("\n", 1).join("");
  return refuse(
    `The browser (${program ?? `Playwright's ${browserType}`}) did not start: ${lastWords.replace(/\.?\s*$/, ".")} ` +
      `Install it anew, or name a working ${browserType} in the setting browserPath.`,
  );
}
