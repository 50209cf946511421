import type { LogPage, LogStream } from "@belfry/model";
import { stylesAfter } from "./ansi.ts";

export interface LogLine {
  number: number;
  at: string;
  stream: LogStream;
  text: string;
  /** The ANSI styles that earlier lines left switched on. */
  styles: string;
}

/** A few lines, which are laid out, searched and dropped together: a frame's work grows with sheets, not with lines. */
export type Sheet = readonly LogLine[];

/** Room for all that the server keeps by default. Browsers cannot lay out many more lines in one element. */
const BOUNDS = { linesPerSheet: 16, headSheets: 32, sheets: 44_000, characters: 16_000_000 };

export const firstLineOf = (sheet: Sheet | undefined) => sheet?.[0]?.number ?? 0;
export const lastLineOf = (sheet: Sheet | undefined) => sheet?.at(-1)?.number ?? 0;

/** The lines of one log, each once. Past its bounds it keeps the head and the tail. */
export class LogBuffer {
  lastLine = 0;
  readonly #full: Sheet[] = [];
  #open: LogLine[] = [];
  readonly #styles: Record<LogStream, string> = { stdout: "", stderr: "", belfry: "" };
  #characters = 0;

  constructor(private readonly bounds = BOUNDS) {}

  /** What is held now. No sheet changes once it is handed out. */
  sheets(): Sheet[] {
    return this.#full.concat(this.#open.length > 0 ? [[...this.#open]] : []);
  }

  add({ blocks, lastLine }: Pick<LogPage, "blocks" | "lastLine">) {
    for (const { firstLine, at, stream, text: block } of blocks) {
      // What came before was a last page for an earlier view of this log: the real beginning is only here now.
      if (firstLine < firstLineOf(this.#full[0] ?? this.#open)) {
        this.#full.length = this.#open.length = this.lastLine = this.#characters = 0;
      }
      if (firstLine > this.lastLine + 1) this.#styles[stream] = "";
      block.split("\n").forEach((text, offset) => {
        const number = firstLine + offset;
        if (number > this.lastLine) this.#append({ number, at, stream, text, styles: this.#styles[stream] });
      });
    }
    this.lastLine = Math.max(this.lastLine, lastLine);
    this.#trim();
  }

  #append(line: LogLine) {
    if (this.#open.length === this.bounds.linesPerSheet) {
      this.#full.push(this.#open);
      this.#open = [];
    }
    this.#open.push(line);
    this.lastLine = line.number;
    this.#styles[line.stream] = stylesAfter(line.styles, line.text);
    this.#characters += line.text.length;
  }

  #trim() {
    const { headSheets, sheets, characters } = this.bounds;
    let dropped = 0;
    while (this.#full.length - dropped >= sheets || this.#characters > characters) {
      const sheet = this.#full[headSheets + dropped];
      if (!sheet) break;
      for (const { text } of sheet) this.#characters -= text.length;
      dropped++;
    }
    this.#full.splice(headSheets, dropped);
  }
}
