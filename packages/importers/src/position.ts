import { Refusal } from "@belfry/model";

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export function lineFinder(text: string): (offset: number) => Position {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

export const inWords = ({ line, column }: Position) => `Line ${line}, column ${column}`;

export function refusalAt(text: string, offset: number, message: string): Refusal {
  return new Refusal("invalid", `${inWords(lineFinder(text)(offset))}: ${message}`);
}
