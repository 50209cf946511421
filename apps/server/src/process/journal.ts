import type { EngineOptions } from "@belfry/engine";
import { type Clock, toInstant } from "@belfry/model";

const ENTRIES_KEPT = 200;

export interface JournalEntry {
  at: string;
  level: keyof EngineOptions["journal"];
  text: string;
}

export interface Journal extends Record<JournalEntry["level"], (message: string) => void> {
  /** Oldest first. */
  recent(): JournalEntry[];
  onEntry(listener: (entry: JournalEntry) => void): () => void;
}

export interface JournalOptions {
  clock: Pick<Clock, "now">;
  debug: boolean;
  mask(text: string): string;
  output: Pick<Console, "log" | "error">;
}

export const journalLine = ({ at, level, text }: JournalEntry) => `${at} ${level.padEnd(5)} ${text}`;

/** The server's own log: one readable entry for each event, with secrets hidden. */
export function createJournal({ clock, debug, mask, output }: JournalOptions): Journal {
  const recent: JournalEntry[] = [];
  const listeners = new Set<(entry: JournalEntry) => void>();

  const writer = (level: JournalEntry["level"], stream: "log" | "error") => (message: string) => {
    const entry = { at: toInstant(clock.now()), level, text: mask(message) };
    output[stream](journalLine(entry));
    if (recent.push(entry) > ENTRIES_KEPT) recent.shift();
    for (const listener of listeners) listener(entry);
  };

  return {
    debug: debug ? writer("debug", "log") : () => {},
    info: writer("info", "log"),
    warn: writer("warn", "error"),
    error: writer("error", "error"),
    recent: () => [...recent],
    onEntry(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
