import { inertLine } from "./inert.ts";
import { type Colour, stdout } from "./outlet.ts";

export type Cell = string | { text: string; colour: Colour | undefined };

const GAP = "  ";
const NARROWEST_LAST_COLUMN = 24;

function shortened(text: string, width: number): string {
  return text.length <= width ? text : `${[...text].slice(0, width - 1).join("")}…`;
}

/** Free text belongs in the last column, which is not padded, and on a terminal ends at the window's edge. */
export function table(headings: string[], rows: Cell[][], outlet = stdout): string[] {
  const cells = [headings.map((text): Cell => ({ text, colour: "bold" })), ...rows].map((row) =>
    row.map((cell) =>
      typeof cell === "string" ? { text: inertLine(cell), colour: undefined } : { ...cell, text: inertLine(cell.text) },
    ),
  );
  const widths = headings
    .slice(0, -1)
    .map((_, column) => cells.reduce((widest, row) => Math.max(widest, row[column]?.text.length ?? 0), 0));
  const taken = widths.reduce((sum, width) => sum + width + GAP.length, 0);
  const room = Math.max(NARROWEST_LAST_COLUMN, outlet.width - taken);
  return cells.map((row) =>
    row
      .map(({ text, colour }, column) => {
        const width = widths[column];
        return outlet.paint(colour, width === undefined ? shortened(text, room) : text.padEnd(width));
      })
      .join(GAP)
      .trimEnd(),
  );
}
