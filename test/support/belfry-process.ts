import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Exit, WatchedProcess } from "./watched-process.ts";

const BUILT = fileURLToPath(new URL("../../dist/bin/belfry.js", import.meta.url));

export interface BelfryOptions {
  /** Further flags for `belfry serve`. */
  args?: string[];
  /** An `undefined` value removes a variable, such as BELFRY_ADMIN_TOKEN, or BELFRY_LOG_FORMAT, which is "text". */
  env?: NodeJS.ProcessEnv;
  /** Default: a temporary folder, which `dispose` removes. */
  dataDir?: string;
  /** What stands for the word `belfry`. Default: `belfryCommand()`. */
  command?: string[];
}

export interface Reply<Body> {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, else the text. */
  body: Body;
}

export function belfryCommand(nodeFlags: string[] = []): string[] {
  return [process.execPath, ...nodeFlags, BUILT];
}

function spawnBelfry(args: string[], { env, command = belfryCommand() }: BelfryOptions): WatchedProcess {
  // The developer's own Belfry and proxy must play no part.
  const inherited = Object.entries(process.env).filter(([name]) => !/^BELFRY_|^(https?|no|all)_proxy$/i.test(name));
  return new WatchedProcess([...command, ...args], { env: { ...Object.fromEntries(inherited), ...env } });
}

/** Runs one `belfry` command to its end. */
export function runBelfry(args: string[], options: Pick<BelfryOptions, "env" | "command"> = {}): Promise<Exit> {
  return spawnBelfry(args, options).exited;
}

/** Starts the built server on a free port, and waits until it listens. */
export async function startBelfry(options: BelfryOptions = {}): Promise<BelfryProcess> {
  const belfry = new BelfryProcess(options);
  try {
    await belfry.start();
  } catch (error) {
    await belfry.dispose();
    throw error;
  }
  return belfry;
}

export class BelfryProcess {
  readonly token = randomBytes(24).toString("hex");
  readonly dataDir: string;
  url = "";
  /** The latest `belfry serve`: its pid, output, signals and exit. */
  process!: WatchedProcess;
  readonly #options: BelfryOptions;
  readonly #scratch = mkdtempSync(join(tmpdir(), "belfry-"));

  constructor(options: BelfryOptions) {
    this.#options = options;
    this.dataDir = options.dataDir ?? join(this.#scratch, "data");
  }

  /** Starts the server on the same folder and, after the first time, the same port. */
  async start(changes: Omit<BelfryOptions, "dataDir"> = {}): Promise<void> {
    const { args = [], env, command } = { ...this.#options, ...changes };
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawnBelfry(["serve", "--port", port, "--data", this.dataDir, ...args], {
      command,
      env: { BELFRY_ADMIN_TOKEN: this.token, BELFRY_LOG_FORMAT: "text", ...env },
    });
    const [, url] = await this.process.waitForOutput(/Belfry is listening on (http:\/\/[\w.[\]:-]+:\d+)/);
    this.url = url as string;
  }

  async restart(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    await this.process.stop(signal);
    await this.start();
  }

  async kill(): Promise<void> {
    const { signal, stderr } = await this.process.stop("SIGKILL");
    if (signal !== "SIGKILL") throw new Error(`The server had ended by itself:\n${stderr}`);
  }

  /** The one-time link that the server printed. */
  async loginLink(): Promise<string> {
    return (await this.process.waitForOutput(/http:\/\/\S+\/login\?token=[\w.~%-]+/))[0];
  }

  /** Calls the API as the administrator, whatever the status: `request("GET", "/api/health")`. */
  async request<Body = any>(
    method: string,
    path: string,
    json?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply<Body>> {
    const response = await fetch(this.url + path, {
      method,
      body: JSON.stringify(json),
      headers: {
        authorization: `Bearer ${this.token}`,
        ...(json !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** The body of a call that must succeed. */
  async api<Body = any>(method: string, path: string, json?: unknown): Promise<Body> {
    const { status, body } = await this.request<Body>(method, path, json);
    if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  /** Runs another `belfry` command, which finds this server through its data folder. */
  run(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Exit> {
    return runBelfry(args, { command: this.#options.command, env: { BELFRY_DATA: this.dataDir, ...env } });
  }

  /** Ends the server and whatever it runs, and removes the temporary folder. */
  async dispose(): Promise<void> {
    // Repeated signals rather than SIGKILL, which would leave its commands running.
    const insist = setInterval(() => this.process.signal("SIGTERM"), 500);
    const giveUp = setTimeout(() => this.process.signal("SIGKILL"), 20_000);
    await this.process.stop();
    clearInterval(insist);
    clearTimeout(giveUp);
    rmSync(this.#scratch, { recursive: true, force: true });
  }
}
