import type { EngineOptions } from "@belfry/engine";
import { type Clock, toInstant } from "@belfry/model";
import * as z from "zod";

const ENTRIES_KEPT = 200;

export const LogFormat = z.enum(["text", "json"]);
export type LogFormat = z.output<typeof LogFormat>;

export interface JournalEntry {
  at: string;
  level: keyof EngineOptions["journal"];
  text: string;
}

export interface Journal extends Record<JournalEntry["level"], (message: string) => void> {
  /** For standard output alone, since it may hold a sign-in link: no listener hears of it, and it is not kept. */
  print(text: string): void;
  /** Oldest first. */
  recent(): JournalEntry[];
  onEntry(listener: (entry: JournalEntry) => void): () => void;
}

export interface JournalOptions {
  clock: Pick<Clock, "now">;
  debug: boolean;
  /** Default: text. */
  format?: LogFormat;
  mask(text: string): string;
  output: Pick<Console, "log" | "error">;
}

export const journalLine = ({ at, level, text }: JournalEntry) => `${at} ${level.padEnd(5)} ${text}`;

/** A space after a closing URL keeps the quote out of it, for whoever copies it or greps for it. */
const jsonLine = ({ at, level, text }: JournalEntry) =>
  JSON.stringify({ time: at, level, msg: text.includes("://", text.lastIndexOf(" ")) ? `${text} ` : text });

/** The server's own log: one entry for each event, with secrets hidden. */
export function createJournal({ clock, debug, format, mask, output }: JournalOptions): Journal {
  const recent: JournalEntry[] = [];
  const listeners = new Set<(entry: JournalEntry) => void>();

  const writer = (level: JournalEntry["level"], stream: "log" | "error") => (message: string) => {
    const entry = { at: toInstant(clock.now()), level, text: mask(message) };
    output[stream](format === "json" ? jsonLine(entry) : journalLine(entry));
    if (recent.push(entry) > ENTRIES_KEPT) recent.shift();
    for (const listener of listeners) listener(entry);
  };

  return {
    debug: debug ? writer("debug", "log") : () => {},
    info: writer("info", "log"),
    warn: writer("warn", "error"),
    error: writer("error", "error"),
    print(text) {
      const at = toInstant(clock.now());
      const asJson = (line: string) => jsonLine({ at, level: "info", text: line.trim() });
      output.log(format === "json" ? text.split("\n").filter(Boolean).map(asJson).join("\n") : text);
    },
    recent: () => [...recent],
    onEntry(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
