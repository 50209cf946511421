// Usage: screenshots.ts FOLDER PATH...
// In a path, {JOB} stands for that job's latest run, and {JOB!} for a run that is started for the picture.
// A path may go on with buttons to press: '/users>New user'.
import { join } from "node:path";
import { launchChromium } from "../support/chromium.ts";
import { startShowcase } from "./showcase.ts";

const SIZES = { wide: { width: 1440, height: 900 }, narrow: { width: 390, height: 800 } };

const [folder = "", ...paths] = process.argv.slice(2);
if (paths.length === 0) throw new Error("Name a folder for the pictures, and then the paths to show.");

const { belfry, dispose } = await startShowcase();
const browser = await launchChromium();

async function withRunId(path: string) {
  const [placeholder, job, fresh] = /\{([^}!]+)(!?)\}/.exec(path) ?? [];
  if (!placeholder) return path;
  const run = fresh
    ? await belfry.api("POST", `/api/jobs/${job}/run`)
    : (await belfry.api("GET", `/api/jobs/${job}`)).lastRun;
  return path.replace(placeholder, run.id);
}

try {
  const page = await browser.newPage({ baseURL: belfry.url, timezoneId: "UTC" });
  page.on("pageerror", console.error);
  await page.goto((await belfry.api("POST", "/api/login-links")).url);
  for (const path of paths) {
    const [address = "", ...buttons] = (await withRunId(path)).split(">");
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      await page.goto(address, { waitUntil: "networkidle" });
      await page.locator("main > *").first().waitFor();
      await page.waitForFunction(() => !document.querySelector(".loading"));
      for (const name of buttons) await page.getByRole("button", { name }).first().click();
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const file = join(folder, `${path.match(/\w+/g)?.join("-") ?? "jobs"}.${size}.${colorScheme}.png`);
        await page.screenshot({ path: file });
        console.log(file);
      }
    }
  }
} finally {
  await browser.close();
  await dispose();
}
