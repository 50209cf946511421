import { afterWrap, type Findings, matchAt } from "./match.ts";
import { needlesOf } from "./needles.ts";
import { mayStandIn, spellingsOf } from "./spellings.ts";

const ROW = 64;
const MAY_STAND_IN = Uint8Array.from({ length: 256 }, (_, code) => Number(mayStandIn(code)));
const LINE_ENDS = [10, 13];
const ANY_CODE = Array.from({ length: ROW }, (_, code) => code);

function pairKey(first: number, second: number): number {
  return (first & (ROW - 1)) * ROW + (second & (ROW - 1));
}

function extend(opening: number, byte: number): number {
  return (opening << 7) | (byte & 127);
}

/** Finds any number of secrets in one pass, by the first two characters that each can begin with. */
export class NeedleIndex {
  readonly #beginsNeedle = new Uint8Array(ROW * ROW);
  readonly #byPair = new Map<number, string[]>();
  readonly #byFirst = new Map<number, string[]>();
  readonly #openings = new Set<number>();
  readonly #openingLength: number;

  constructor(secrets: readonly string[]) {
    const needles = [...new Set(secrets.flatMap(needlesOf))];
    this.#openingLength = needles.reduce((shortest, { length }) => Math.min(shortest, length), 4);
    for (const needle of needles) this.#add(needle);
  }

  search(text: string, from: number, findings: Findings): void {
    // The low byte of each character is enough to sift by, and bytes are read several times faster than a string.
    const bytes = Buffer.from(text, "latin1");
    const last = text.length - 1;
    for (let at = this.#sift(bytes, from); at <= last; at = this.#sift(bytes, at + 1)) {
      const afterBreak = afterWrap(text, at + 1);
      this.#tryPair(text, at, at + 1, findings);
      if (afterBreak > at + 1) this.#tryPair(text, at, afterBreak, findings);
    }
  }

  #tryPair(text: string, at: number, second: number, findings: Findings): void {
    const code = text.charCodeAt(at);
    const needles =
      second < text.length ? this.#byPair.get(pairKey(code, text.charCodeAt(second))) : this.#byFirst.get(code);
    if (needles) for (const needle of needles) matchAt(text, at, needle, findings);
  }

  /** The next place at which a needle may begin. The last place is always one. */
  #sift(bytes: Uint8Array, from: number): number {
    const beginsNeedle = this.#beginsNeedle;
    const last = bytes.length - 1;
    let at = from;
    for (; at < last; at++) {
      if (beginsNeedle[pairKey(bytes[at] ?? 0, bytes[at + 1] ?? 0)] && this.#mayOpenNeedle(bytes, at)) break;
    }
    return at;
  }

  /** With many secrets most pairs begin one, but four bytes with no escape among them rule nearly all out. */
  #mayOpenNeedle(bytes: Uint8Array, at: number): boolean {
    let opening = 0;
    for (let index = at; index < at + this.#openingLength; index++) {
      const byte = bytes[index];
      if (byte === undefined || MAY_STAND_IN[byte]) return true;
      opening = extend(opening, byte);
    }
    return this.#openings.has(opening);
  }

  #add(needle: string): void {
    this.#openings.add(Buffer.from(needle.slice(0, this.#openingLength), "latin1").reduce(extend, 0));
    const [first = "", second] = needle;
    const followers = second ? spellingsOf(second).map((text) => text.charCodeAt(0)) : ANY_CODE;
    for (const spelling of spellingsOf(first)) {
      const code = spelling.charCodeAt(0);
      file(this.#byFirst, code, needle);
      for (const lineEnd of LINE_ENDS) this.#beginsNeedle[pairKey(code, lineEnd)] = 1;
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
