import { type LogBlock, type LogPage, plural } from "@belfry/model";
import { inertOutput } from "../terminal/inert.ts";
import type { Outlet } from "../terminal/outlet.ts";
import { asJson } from "../terminal/report.ts";

/** Writes one run's log, a page at a time. */
export class LogPrinter {
  /** The page to come begins after it. */
  lastLine = 0;

  constructor(
    readonly outlet: Outlet,
    private readonly format: "text" | "json",
  ) {}

  async print({ blocks, lastLine }: LogPage): Promise<void> {
    await this.outlet.print(blocks.flatMap((block) => this.#linesOf(block)));
    this.lastLine = lastLine;
  }

  /** A line that the run is still writing. It has no number, and no time. */
  printUnfinished(text: string): Promise<void> {
    return this.outlet.print([this.format === "json" ? asJson({ line: null, text }, 0) : this.#shown(text)]);
  }

  #linesOf({ firstLine, at, stream, text }: LogBlock): string[] {
    const lines = text.split("\n");
    const cut = firstLine - this.lastLine - 1;
    this.lastLine = firstLine + lines.length - 1;
    if (this.format === "json") {
      return lines.map((line, index) => asJson({ line: firstLine + index, at, stream, text: line }, 0));
    }
    const shown = this.outlet.paint(stream === "belfry" ? "dim" : undefined, lines.map(this.#shown).join("\n"));
    return cut > 0 ? [this.outlet.paint("dim", `[… ${plural(cut, "line")} cut …]`), shown] : [shown];
  }

  readonly #shown = (line: string) => inertOutput(line, { keepColours: this.outlet.hasColours });
}
