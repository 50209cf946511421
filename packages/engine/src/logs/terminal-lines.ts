/** A longer line is broken, so that output without newlines cannot grow in memory. */
export const LONGEST_LINE = 16_384;

/** What a terminal shows of one line: a carriage return goes back to its start, and what follows writes over it. */
function asShown(line: string): string {
  return line.split("\r").reduce((shown, next) => {
    // Escape codes take no room on screen, so columns cannot be counted; such a line is meant to replace the last.
    const replaces = next !== "" && (next.includes("\x1b") || shown.includes("\x1b"));
    return replaces ? next : next + shown.slice(next.length);
  });
}

function broken(line: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (line.length - start > LONGEST_LINE) {
    const end = start + LONGEST_LINE;
    const splitsPair = (line.codePointAt(end - 1) ?? 0) > 0xffff;
    pieces.push(line.slice(start, splitsPair ? end - 1 : end));
    start = splitsPair ? end - 1 : end;
  }
  return [...pieces, line.slice(start)];
}

function hasLongLine(text: string): boolean {
  let start = 0;
  while (text.length - start > LONGEST_LINE) {
    const newline = text.lastIndexOf("\n", start + LONGEST_LINE);
    if (newline < start) return true;
    start = newline + 1;
  }
  return false;
}

/** Whole lines, joined by newlines, as they are stored. Ordinary text passes through without being split. */
export function tidyLines(text: string): string {
  if (!text.includes("\r") && !hasLongLine(text)) return text;
  return text
    .split("\n")
    .flatMap((line) => broken(asShown(line)))
    .join("\n");
}

/** Gathers one stream's output into whole lines. */
export class TerminalLines {
  private partial = "";

  /** The line that is still being written. */
  get unfinished(): string {
    return asShown(this.partial);
  }

  /** Answers with the lines that `text` completes, in blocks: joining them would copy every byte of a flood. */
  push(text: string): string[] {
    const all = this.partial + text;
    const lastNewline = all.lastIndexOf("\n");
    const complete = lastNewline < 0 ? [] : [tidyLines(all.slice(0, lastNewline))];

    this.partial = all.slice(lastNewline + 1);
    // A progress bar redraws for hours; only what it shows now is kept.
    const lastReturn = this.partial.lastIndexOf("\r");
    if (lastReturn > 0) this.partial = asShown(this.partial.slice(0, lastReturn)) + this.partial.slice(lastReturn);
    if (this.partial.length > 2 * LONGEST_LINE + 1) {
      complete.push(...broken(this.unfinished));
      this.partial = complete.pop() ?? "";
    }
    return complete;
  }

  end(): string[] {
    return this.unfinished === "" ? [] : this.push("\n");
  }
}
