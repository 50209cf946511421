import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { AttemptLog } from "@belfry/model";
import type { Launched } from "./launch.ts";

/** Enough to read what is left in a pipe. */
const DRAIN_MS = 100;

/** Passes a command's output to its log. */
export class OutputRelay {
  readonly #launched: Launched;
  readonly #closed: Promise<unknown>;

  constructor(launched: Launched, log: AttemptLog) {
    this.#launched = launched;
    const closings = (["stdout", "stderr"] as const).flatMap((name) => {
      const stream = launched[name]?.setEncoding("utf8");
      stream?.on("data", (text: string) => log.write(name, text));
      stream?.on("error", (error) => log.note(`The command's ${name} could not be read: ${error.message}`));
      return stream ? [new Promise((resolve) => stream.on("close", resolve))] : [];
    });
    this.#closed = Promise.all(closings);
  }

  /** Answers whether the output came to its end. It does not while another process holds it open. */
  drained(): Promise<boolean> {
    // The extra turn reads the pipes once more, in case the event loop was blocked for the whole pause.
    const waited = pause(DRAIN_MS).then(() => nextTurn(false));
    return Promise.race([this.#closed.then(() => true), waited]);
  }

  close(): void {
    this.#launched.stdout?.destroy();
    this.#launched.stderr?.destroy();
  }
}
