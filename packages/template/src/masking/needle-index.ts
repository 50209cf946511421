import { type Findings, matchAt } from "./match.ts";
import { needlesOf } from "./needles.ts";
import { spellingsOf } from "./spellings.ts";

const ROW = 64;
const ANY_CODE = Array.from({ length: ROW }, (_, code) => code);

function pairKey(first: number, second: number): number {
  return (first & (ROW - 1)) * ROW + (second & (ROW - 1));
}

/** Finds any number of secrets in one pass, by the first two characters that each can begin with. */
export class NeedleIndex {
  readonly #beginsNeedle = new Uint8Array(ROW * ROW);
  readonly #byPair = new Map<number, string[]>();
  readonly #byFirst = new Map<number, string[]>();

  constructor(secrets: readonly string[]) {
    for (const needle of new Set(secrets.flatMap(needlesOf))) this.#add(needle);
  }

  search(text: string, from: number, findings: Findings): void {
    const beginsNeedle = this.#beginsNeedle;
    const last = text.length - 1;
    if (from > last) return;
    let code = text.charCodeAt(from);
    for (let at = from; at < last; at++) {
      const next = text.charCodeAt(at + 1);
      const key = pairKey(code, next);
      if (beginsNeedle[key]) for (const needle of this.#byPair.get(key) ?? []) matchAt(text, at, needle, findings);
      code = next;
    }
    for (const needle of this.#byFirst.get(code) ?? []) matchAt(text, last, needle, findings);
  }

  #add(needle: string): void {
    const [first = "", second] = needle;
    const followers = second ? [...spellingsOf(second), "\r", "\n"].map((text) => text.charCodeAt(0)) : ANY_CODE;
    for (const spelling of spellingsOf(first)) {
      const code = spelling.charCodeAt(0);
      file(this.#byFirst, code, needle);
      for (const next of spelling.length > 1 ? [spelling.charCodeAt(1)] : followers) {
        this.#beginsNeedle[pairKey(code, next)] = 1;
        file(this.#byPair, pairKey(code, next), needle);
      }
    }
  }
}

function file(shelves: Map<number, string[]>, key: number, needle: string): void {
  const shelf = shelves.get(key);
  if (!shelf) shelves.set(key, [needle]);
  else if (shelf.at(-1) !== needle) shelf.push(needle);
}
