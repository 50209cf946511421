import type { EngineOptions } from "@belfry/engine";
import { type Clock, toInstant } from "@belfry/model";

export type Journal = EngineOptions["journal"];

export interface JournalOptions {
  clock: Pick<Clock, "now">;
  debug: boolean;
  mask(text: string): string;
  output: Pick<Console, "log" | "error">;
}

/** The server's own log: one readable entry for each event, with secrets hidden. */
export function createJournal({ clock, debug, mask, output }: JournalOptions): Journal {
  const entry = (level: string, message: string) => `${toInstant(clock.now())} ${level.padEnd(5)} ${mask(message)}`;
  return {
    debug: debug ? (message) => output.log(entry("debug", message)) : () => {},
    info: (message) => output.log(entry("info", message)),
    warn: (message) => output.error(entry("warn", message)),
    error: (message) => output.error(entry("error", message)),
  };
}
