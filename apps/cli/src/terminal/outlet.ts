import { styleText } from "node:util";

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";

/** Standard output or standard error. */
export class Outlet {
  /** Its reader has gone, as `head` does. That is no fault, and what is written from then on is dropped. */
  isClosed = false;
  readonly hasColours: boolean;
  /** How many characters fit in a line. A pipe takes any number. */
  readonly width: number;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.hasColours = stream.isTTY === true && !process.env.NO_COLOR && stream.hasColors();
    this.width = stream.columns || Number.POSITIVE_INFINITY;
  }

  paint(colour: Colour | undefined, text: string): string {
    return colour && this.hasColours ? styleText(colour, text, { validateStream: false }) : text;
  }

  /** Waits for a slow reader. Users' text must have been made inert. */
  async print(lines: readonly string[]): Promise<void> {
    if (this.isClosed || lines.length === 0) return;
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
      this.stream.write(`${lines.join("\n")}\n`, resolve),
    );
    if (error?.code === "EPIPE" || error?.code === "ECONNRESET") this.isClosed = true;
    else if (error) throw new Error(`The output could not be written (${error.message}).`);
  }
}

export const stdout = new Outlet(process.stdout);
export const stderr = new Outlet(process.stderr);
