import { distance } from "fastest-levenshtein";

const QUOTED_LENGTH = 80;

/** The first `length` UTF-16 units, without half a character, and an ellipsis if there were more. */
export function cutAfter(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** A user's value as it stands in a message: quoted, on one line, and short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(cutAfter(value, QUOTED_LENGTH));
}

/** ` Did you mean "x"?` for the known name nearest to a mistyped one, or nothing if none is near. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const lowered = typed.slice(0, QUOTED_LENGTH).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, Math.floor(lowered.length / 3)) + 1;
  for (const name of known) {
    const edits = distance(lowered, name.toLowerCase());
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
