import { isNeverEscaped, mayStandIn, spellingsOf } from "./spellings.ts";

/** Tools wrap base64 at 60, 64 or 76 columns. A line break after so many of its letters does not end a secret. */
export const WRAP_COLUMNS = 60;
const WRAPPED_LINE = new RegExp(`(?<=[\\w+/=-]{${WRAP_COLUMNS}})(?:\\r?\\n|\\r$)`, "y");

/** What a search has found in a text. */
export interface Findings {
  spans: [start: number, end: number][];
  /** The first place from which the rest of the text could grow into a needle; the text's length if there is none. */
  undecidedFrom: number;
}

/** Adds to `findings` what stands at `start`: the needle in any spelling, or a beginning of it that the text cuts off. */
export function matchAt(text: string, start: number, needle: string, findings: Findings): void {
  if (differsPlainly(text, start, needle)) return;
  // Several places at once, because "%", "&" and "\" may each stand for themselves or begin an escape.
  let places = [start];
  for (const character of needle) {
    const next: number[] = [];
    for (const place of places) {
      const at = place === start ? place : afterWrap(text, place);
      for (const spelling of spellingsOf(character)) {
        const end = at + spelling.length;
        if (end > text.length) {
          if (spelling.startsWith(text.slice(at))) findings.undecidedFrom = Math.min(findings.undecidedFrom, start);
        } else if (text.startsWith(spelling, at) && !next.includes(end)) next.push(end);
      }
      if (at !== place && (character === "\n" || character === "\r")) next.push(character === "\n" ? at : place + 1);
    }
    if (next.length === 0) return;
    places = next;
  }
  findings.spans.push([start, Math.max(...places)]);
}

/** Rejects most candidates without allocating. */
function differsPlainly(text: string, start: number, needle: string): boolean {
  for (let index = 0; index < needle.length && start + index < text.length; index++) {
    const wanted = needle.charCodeAt(index);
    const found = text.charCodeAt(start + index);
    if (found !== wanted) {
      if (found === 10 || found === 13) return wanted > 13 && afterWrap(text, start + index) === start + index;
      return isNeverEscaped(wanted) || !mayStandIn(found);
    }
    if (!isNeverEscaped(wanted) && mayStandIn(wanted)) return false;
  }
  return false;
}

/** The place after the line break at `at`, if that may be a wrap in base64. Otherwise `at`. */
export function afterWrap(text: string, at: number): number {
  if (text[at] !== "\n" && text[at] !== "\r") return at;
  // Short lines are the costly case, and most are told without the pattern.
  if (!(text.charCodeAt(at - WRAP_COLUMNS) > 32 && text.charCodeAt(at - 2) > 32)) return at;
  WRAPPED_LINE.lastIndex = at;
  return WRAPPED_LINE.test(text) ? WRAPPED_LINE.lastIndex : at;
}
