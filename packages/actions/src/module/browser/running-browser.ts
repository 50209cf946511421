import { type ChildProcess, spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Clock } from "@belfry/model";
import type { LaunchOptions } from "playwright-core";
import { inheritedEnvironment } from "../../command/environment.ts";
import type { BrowserChoice } from "./access.ts";
import { findBrowser } from "./find-browser.ts";
import { type HostReport, hostBrowser } from "./host-browser.ts";
import { startFailure } from "./start-failure.ts";

const START_MS = 60_000;
const ANSWER_MS = 30_000;
const STOP_MS = 10_000;

/** Beyond what commands inherit: the screen, and where fonts, certificates and Playwright's downloads are. */
const DESKTOP =
  /^(DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|XDG_[A-Z_]+|HOME|PLAYWRIGHT_BROWSERS_PATH|SystemRoot|TEMP|USERPROFILE|LOCALAPPDATA)$/i;

/**
 * Even with Playwright's switches, Chromium tells Google about each form that it sees, and asks for updates and
 * accounts. These send each such call to an address that needs no network. --disable-features would undo Playwright's.
 */
const QUIET_CHROMIUM = [
  "--autofill-server-url=data:,",
  "--component-updater=url-source=data:",
  `--gaia-config-contents=${JSON.stringify({ urls: { list_accounts_url: { url: "data:," } } })}`,
];

const PROGRAM = `
  const [, library, type, options] = process.argv;
  (${hostBrowser})(require(library)[type], JSON.parse(options));
`;

export interface BrowserSurroundings {
  clock: Clock;
  environment: NodeJS.ProcessEnv;
}

export interface RunningBrowser {
  endpoint: string;
  sandboxRefused: boolean;
  /** False if it has died or hangs. Ask once at a time. */
  answers(): Promise<boolean>;
  stop(): Promise<void>;
}

function spawnHost(choice: BrowserChoice, executablePath: string | undefined, environment: NodeJS.ProcessEnv) {
  const isChromium = choice.browserType === "chromium";
  const options: LaunchOptions = {
    executablePath,
    args: isChromium ? QUIET_CHROMIUM : [],
    headless: choice.browserHeadless,
    // Chromium refuses to use its sandbox as root.
    chromiumSandbox: isChromium && process.getuid?.() !== 0,
    timeout: START_MS,
  };
  const library = createRequire(import.meta.url).resolve("playwright-core");
  const desktop = Object.entries(environment).filter(([name]) => DESKTOP.test(name));
  return spawn(process.execPath, ["-e", PROGRAM, "--", library, choice.browserType, JSON.stringify(options)], {
    env: { ...inheritedEnvironment(environment), ...Object.fromEntries(desktop) },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    // Ctrl-C in the server's terminal must not take the browser from the runs that the server waits for.
    detached: true,
    windowsHide: true,
  });
}

function nextMessage<Message>(host: ChildProcess): Promise<Message | undefined> {
  return new Promise((resolve) => {
    const settle = (message?: Message) => {
      host.off("message", settle).off("disconnect", settle);
      resolve(message);
    };
    if (host.connected) host.on("message", settle).on("disconnect", settle);
    else settle();
  });
}

/**
 * Starts the browser under a process of its own. In the server's, loading Playwright would hold up slots for half a
 * second, and every page's traffic would pass through the thread that starts runs. `abandon` ends a start or a wait.
 */
export async function startBrowser(
  choice: BrowserChoice,
  { clock, environment }: BrowserSurroundings,
  abandon: AbortSignal,
): Promise<RunningBrowser> {
  const program = await findBrowser(choice, environment);
  abandon.throwIfAborted();
  const host = spawnHost(choice, program, environment);
  const dismiss = () => host.connected && host.disconnect();
  abandon.addEventListener("abort", dismiss);
  const ended = new Promise<string>((resolve) => {
    host.on("error", (error) => resolve(error.message));
    host.on("exit", (code, signal) => resolve(`its process ended with ${signal ?? `code ${code}`}`));
  }).finally(() => abandon.removeEventListener("abort", dismiss));

  async function stop() {
    dismiss();
    const spare = clock.after(STOP_MS, () => host.kill("SIGKILL"));
    await ended.finally(spare);
  }

  async function answers() {
    const answer = nextMessage(host);
    host.send("alive?", () => {});
    return (await answer.finally(clock.after(ANSWER_MS, dismiss))) !== undefined;
  }

  const report = await nextMessage<HostReport>(host);
  if (report && "endpoint" in report) return { ...report, answers, stop };
  await stop();
  abandon.throwIfAborted();
  throw startFailure(report?.failure ?? (await ended), choice, program);
}
