import { type Browser, chromium } from "playwright-core";
import { findChromium } from "../../scripts/chromium.js";

export async function launchChromium(): Promise<Browser> {
  const executablePath = await findChromium();
  if (!executablePath)
    throw new Error("No Chromium was found. Run `npm test`, which installs one, or set CHROMIUM_PATH.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
