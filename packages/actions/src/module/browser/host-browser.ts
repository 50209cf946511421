import type { BrowserType, LaunchOptions } from "playwright-core";

export type HostReport = { endpoint: string; sandboxRefused: boolean } | { failure: string };

/**
 * The whole program of the process that holds the browser. It is run from its own text, so it may use nothing but its
 * arguments and Node's globals.
 */
export async function hostBrowser(type: BrowserType, options: LaunchOptions): Promise<void> {
  process.title = "belfry browser";
  // Also when the server was killed. On exit, Playwright ends the browser and removes its profile.
  process.once("disconnect", () => process.exit());
  if (!process.connected) return;
  const report = (message: HostReport) => process.send?.(message);
  try {
    const executablePath = options.executablePath ?? type.executablePath();
    // Playwright makes the address's path of 128 random bits.
    const launch = (chromiumSandbox?: boolean) =>
      type.launchServer({ ...options, executablePath, chromiumSandbox, host: "127.0.0.1" });
    let sandboxRefused = false;
    const server = await launch(options.chromiumSandbox).catch((error) => {
      sandboxRefused = Boolean(options.chromiumSandbox) && /sandbox|move to new namespace/i.test(String(error));
      if (sandboxRefused) return launch(false);
      throw error;
    });
    server.on("close", () => process.exit());
    const browser = await type.connect(server.wsEndpoint());
    // Each message asks for a sign of life, which only the browser itself can give.
    process.on("message", () =>
      browser
        .newContext()
        .then((context) => context.close())
        .then(
          () => process.send?.("alive"),
          () => process.exit(),
        ),
    );
    report({ endpoint: server.wsEndpoint(), sandboxRefused });
  } catch (error) {
    report({ failure: error instanceof Error ? error.message : String(error) });
  }
}
