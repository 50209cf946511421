import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { REPORTS_FD, type Report } from "../protocol.ts";
import { killFamily } from "./family.ts";

const LONGEST_PIECE = 64 * 1024;

/** Blocks until the server has room for it, so that nothing is lost if the process hangs or dies next. */
export function report(message: Report): void {
  const line = `${JSON.stringify(message)}\n`;
  try {
    writeFileSync(REPORTS_FD, line);
  } catch {
    killFamily();
  }
}

const secretsRead = new Set<string>();

/** Tells the server of each secret before the code has it. Masking a short one that nobody read would spoil outputs. */
export function watchSecrets(secrets: Readonly<Record<string, string>>): Record<string, string> {
  const watched = {};
  for (const [name, value] of Object.entries(secrets)) {
    const get = () => {
      if (secretsRead.has(value)) return value;
      report({ type: "secretRead", value });
      // What a child process prints takes another pipe, and could overtake the report.
      readSync(REPORTS_FD, Buffer.alloc(1));
      secretsRead.add(value);
      return value;
    };
    Object.defineProperty(watched, name, { get, enumerable: true });
  }
  return watched;
}

export function note(text: string): void {
  report({ type: "output", stream: "belfry", text });
}

/** Sends `console` and the standard streams the way of the reports, which keeps them in order. */
export function captureOutput(isWanted: () => boolean): void {
  for (const stream of ["stdout", "stderr"] as const) {
    const decoder = new StringDecoder();
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      const text = typeof chunk === "string" ? chunk : decoder.write(chunk);
      for (let at = 0; at < text.length && isWanted(); at += LONGEST_PIECE) {
        report({ type: "output", stream, text: text.slice(at, at + LONGEST_PIECE) });
      }
      const written = rest.at(-1);
      if (typeof written === "function") process.nextTick(written);
      return true;
    };
  }
}
