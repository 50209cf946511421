import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

const living = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of living) child.kill("SIGKILL");
});

/** A child process whose output can be awaited, and which does not outlive this one. */
export class WatchedProcess {
  /** Standard output and standard error so far, in the order of their arrival. */
  output = "";
  readonly exited: Promise<Exit>;
  readonly #child: ChildProcess;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor([program, ...args]: string[], options: Pick<SpawnOptions, "env" | "cwd" | "uid" | "gid"> = {}) {
    const child = spawn(program as string, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    this.#child = child;
    living.add(child);
    const streams = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text: string) => {
        streams[name] += text;
        this.output += text;
        this.#changes.emit("change");
      });
    }
    child.on("error", (error) => {
      this.output += error.message;
    });
    this.exited = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        living.delete(child);
        this.#changes.emit("change");
        resolve({ code, signal, ...streams });
      });
    });
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  /** The first match in the whole lines of output, past or future. Fails, quoting the output, if the process ends. */
  async waitForOutput(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const match = pattern.exec(this.output.slice(0, this.output.lastIndexOf("\n") + 1));
      if (match) return match;
      if (!living.has(this.#child)) throw new Error(`The process ended without printing ${pattern}:\n${this.output}`);
      await once(this.#changes, "change");
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Exit> {
    this.signal(signal);
    return this.exited;
  }
}
