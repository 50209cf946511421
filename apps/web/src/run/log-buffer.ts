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

/** Room for all that the server keeps by default. Browsers cannot lay out many more lines in one element. */
const BOUNDS = { head: 1000, lines: 700_000, characters: 16_000_000 };

/** The lines of one log, each once. Past its bounds it keeps the head and the tail. */
export class LogBuffer {
  readonly lines: LogLine[] = [];
  lastLine = 0;
  readonly #styles: Record<LogStream, string> = { stdout: "", stderr: "", belfry: "" };
  #characters = 0;

  constructor(private readonly bounds = BOUNDS) {}

  add({ blocks, lastLine }: Pick<LogPage, "blocks" | "lastLine">) {
    for (const { firstLine, at, stream, text: block } of blocks) {
      // What came before was a last page for an earlier view of this log: the real beginning is only here now.
      if (firstLine < (this.lines[0]?.number ?? 0)) this.lines.length = this.lastLine = this.#characters = 0;
      if (firstLine > this.lastLine + 1) this.#styles[stream] = "";
      block.split("\n").forEach((text, offset) => {
        const number = firstLine + offset;
        if (number <= this.lastLine) return;
        this.lines.push({ number, at, stream, text, styles: this.#styles[stream] });
        this.lastLine = number;
        this.#styles[stream] = stylesAfter(this.#styles[stream], text);
        this.#characters += text.length;
      });
    }
    this.lastLine = Math.max(this.lastLine, lastLine);
    this.#trim();
  }

  #trim() {
    const { lines, bounds } = this;
    let dropped = 0;
    while (lines.length - dropped > bounds.lines || this.#characters > bounds.characters) {
      const line = lines[bounds.head + dropped];
      if (!line || line === lines.at(-1)) break;
      this.#characters -= line.text.length;
      dropped++;
    }
    lines.splice(bounds.head, dropped);
  }
}
