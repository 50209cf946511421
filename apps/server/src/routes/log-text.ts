import { setImmediate as letOthersRun } from "node:timers/promises";
import { type LogPage, plural } from "@belfry/model";

/** A whole page would be one of V8's large objects, which linger. */
const PIECE_CHARACTERS = 32 * 1024;

/** A log as plain text, in pieces, up to what has been written by now. */
export async function* logText(first: LogPage, readAfter: (line: number) => Promise<LogPage>): AsyncGenerator<string> {
  let nextLine = 1;
  for (let page = first; ; page = await readAfter(page.lastLine)) {
    let text = "";
    for (const block of page.blocks) {
      if (block.firstLine > nextLine) text += `[… ${plural(block.firstLine - nextLine, "line")} cut …]\n`;
      text += `${block.text}\n`;
      nextLine = block.firstLine + block.text.split("\n").length;
      if (text.length < PIECE_CHARACTERS) continue;
      yield text;
      text = "";
    }
    if (!page.more) return yield text + page.unfinished;
    yield text;
    // A fast reader never pushes back, and a long log must not delay a slot.
    await letOthersRun();
  }
}
