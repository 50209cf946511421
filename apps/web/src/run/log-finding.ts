import { withoutStyles } from "./ansi.ts";
import { type LogLine, lastLineOf, type Sheet } from "./log-buffer.ts";

/** Further back than this, a line is unlikely to be what ended the run. */
const SHEETS_SEARCHED_FOR_ERROR = 500;
const NAMES_ERROR =
  /(?<!\b(?:0|no) )(?:\b(?:fatal|panic|fail|failed|failure|denied|refused)|\w*(?:error|exception))\b/i;
const STACK_FRAME = /^\s+(?:at |File ")/;

/** Makes the function that gives the numbers of the lines with these words. It reads each sheet only once. */
export function finding(words: string): (sheets: Sheet[]) => number[] {
  const sought = words.toLowerCase();
  const known = new WeakMap<Sheet, number[]>();
  function findIn(sheet: Sheet) {
    const numbers =
      known.get(sheet) ??
      sheet.filter(({ text }) => withoutStyles(text).toLowerCase().includes(sought)).map(({ number }) => number);
    known.set(sheet, numbers);
    return numbers;
  }
  return (sheets) => (sought ? sheets.flatMap(findIn) : []);
}

function namesError({ stream, text }: LogLine): boolean {
  const plain = withoutStyles(text);
  return stream !== "belfry" && NAMES_ERROR.test(plain) && !STACK_FRAME.test(plain);
}

/** In the last attempt: the last line that names an error, or else the last on standard error, or else the last. */
export function errorLineOf(sheets: Sheet[]): number | undefined {
  const recent = sheets.slice(-SHEETS_SEARCHED_FOR_ERROR).flat();
  const beginning = recent.findLastIndex(({ stream, text }) => stream === "belfry" && /^Attempt \d+$/.test(text));
  const lines = recent.slice(Math.max(beginning, 0)).filter(({ text }) => text.trim() !== "");
  return (lines.findLast(namesError) ?? lines.findLast(({ stream }) => stream === "stderr") ?? lines.at(-1))?.number;
}

/** Where a line stands. For one that was left out, where the first after it does. */
export function placeOf(sheets: Sheet[], wanted: number): { index: number; number: number } | undefined {
  const index = sheets.findIndex((sheet) => lastLineOf(sheet) >= wanted);
  const line = sheets[index]?.find(({ number }) => number >= wanted);
  return line && { index, number: line.number };
}
