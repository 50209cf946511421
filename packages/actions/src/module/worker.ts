import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, LIMITS, type LogStream, messageOf, SECOND } from "@belfry/model";
import { ProcessFamily } from "../command/process-family.ts";
import {
  type Call,
  type Ending,
  type LastWords,
  type Order,
  REPORTS_FD,
  type Report,
  type Requests,
  type Version,
  WATCHDOG_FD,
} from "./protocol.ts";

/** How long the watchdog has to say where the code stands. */
const LAST_WORDS_MS = SECOND;

export interface WorkerSurroundings {
  clock: Clock;
  /** Holds the built module-worker.js. */
  binFolder: string;
  env: Record<string, string>;
}

export interface Listener {
  output(stream: LogStream, text: string): void;
  requests?: Requests;
  hide?(secretValue: string): void;
}

/** The server's end of a child process that serves one version of a module. */
export class Worker {
  /** Settles when the process and all that it started are gone. */
  readonly gone: Promise<void>;
  readonly #child: ChildProcess;
  readonly #clock: Clock;
  readonly #family: ProcessFamily;
  /** Its code may keep them for a later run. */
  readonly #secretsRead = new Set<string>();
  #task: { listener: Listener; end(ending: Ending): void } | undefined;
  #lastWords: LastWords | undefined;
  #forcedBecause: string | undefined;
  #hasExited = false;

  constructor(
    readonly version: Version,
    readonly memoryMb: number,
    { clock, binFolder, env }: WorkerSurroundings,
  ) {
    const limits = [memoryMb * 1024 * 1024, LIMITS.attachmentBytes].map(String);
    const argv = [`--max-old-space-size=${memoryMb}`, join(binFolder, "module-worker.js"), ...limits];
    const stdio = ["ignore", "pipe", "pipe", "pipe", "pipe", "ipc"] as const;
    this.#child = spawn(process.execPath, argv, { env, cwd: binFolder, stdio: [...stdio], detached: true });
    this.#clock = clock;
    this.#family = new ProcessFamily(this.#child.pid === undefined ? [] : [this.#child.pid], clock);
    this.gone = this.#attend();
  }

  get isAlive(): boolean {
    return !this.#hasExited;
  }

  /** Never rejects. Without a call, the module is only loaded. */
  async perform(call: Call | undefined, listener: Listener): Promise<Ending> {
    for (const value of this.#secretsRead) listener.hide?.(value);
    const ending = await new Promise<Ending>((end) => {
      this.#task = { listener, end };
      this.#send({ type: "task", version: this.version, call });
    });
    if (!ending.isReusable) await this.kill();
    // What was written straight to the descriptors arrives on other pipes.
    await nextTurn();
    this.#task = undefined;
    return ending;
  }

  abort(reason: string): void {
    this.#send({ type: "abort", reason });
  }

  /** Kills it, once it has said where its code stands. */
  force(because: string): void {
    this.#forcedBecause ??= because;
    this.#pipe(WATCHDOG_FD)?.write("\n");
    void this.gone.then(this.#clock.after(LAST_WORDS_MS, () => this.kill()));
  }

  kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.gone;
  }

  async #attend(): Promise<void> {
    for (const stream of ["stdout", "stderr"] as const) {
      this.#child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        // V8 may give up before the watchdog has looked.
        if (stream === "stderr" && text.includes("heap out of memory")) {
          this.#lastWords ??= { isOutOfMemory: true, stack: "" };
        }
        this.#task?.listener.output(stream, text);
      });
    }
    const closings = [
      this.#readLines<Report>(REPORTS_FD, (report) => this.#take(report)),
      this.#readLines<LastWords>(WATCHDOG_FD, (words) => {
        this.#lastWords = words;
      }),
    ];
    const exit = await new Promise<string>((resolve) => {
      this.#child.on("error", (error) => resolve(`could not be started: ${error.message}`));
      this.#child.on("exit", (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`));
    });
    this.#hasExited = true;
    this.#family.end(0);
    await Promise.all([this.#family.gone(), ...closings]);
    await nextTurn();
    for (const stream of this.#child.stdio ?? []) stream?.destroy();

    const message = this.#lastWords?.isOutOfMemory
      ? `It ran out of memory: the setting moduleMemoryMb allows ${this.memoryMb} MB.`
      : (this.#forcedBecause ?? `Its process ${exit}.`);
    const detail = [message, this.#lastWords?.stack].filter(Boolean).join("\n");
    this.#task?.end({ failure: { message, detail }, isReusable: false });
  }

  #take(report: Report): void {
    if (report.type === "output") this.#task?.listener.output(report.stream, report.text);
    else if (report.type === "ended") this.#task?.end(report.ending);
    else if (report.type === "secretRead") this.#hide(report.value);
    else void this.#answer(report);
  }

  #hide(secretValue: string): void {
    this.#secretsRead.add(secretValue);
    this.#task?.listener.hide?.(secretValue);
    this.#pipe(REPORTS_FD)?.write("\n");
  }

  async #answer({ id, name, args }: Extract<Report, { type: "request" }>): Promise<void> {
    const requests = this.#task?.listener.requests;
    try {
      this.#send({ type: "answer", id, value: requests && (await Reflect.apply(requests[name], requests, args)) });
    } catch (error) {
      this.#send({ type: "answer", id, refusal: messageOf(error) });
    }
  }

  /** If it cannot be delivered, the exit says why. */
  #send(order: Order): void {
    if (this.#child.connected) this.#child.send(order, () => {});
  }

  /** There are no pipes if the server has run out of descriptors. */
  #pipe(fd: number): Duplex | undefined {
    return this.#child.stdio?.[fd] as Duplex | undefined;
  }

  #readLines<Message>(fd: number, take: (message: Message) => void): Promise<void> | undefined {
    const input = this.#pipe(fd);
    if (!input) return undefined;
    createInterface({ input })
      .on("error", () => {})
      .on("line", (line) => {
        try {
          take(JSON.parse(line));
        } catch {
          // The last line of a process that was killed may be cut short.
          this.#child.kill("SIGKILL");
        }
      });
    return new Promise((resolve) => input.on("error", () => {}).on("close", () => resolve()));
  }
}
