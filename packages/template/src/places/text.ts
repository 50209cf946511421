import type { Field } from "../field.ts";
import { type Inserted, type Piece, textOf } from "../language/insertion.ts";
import { piecesField } from "../language/template.ts";

/** For places where nothing is special: an argument, a variable of the environment, standard input. */
export function textField(source: string): Field<string> {
  return piecesField(source).map(joinPlain);
}

export function joinPlain(pieces: Piece[]): string {
  return joinEscaped(pieces, textOf);
}

/** `follow` is shown the text that is not escaped, in order, so that `write` can know where a value lands. */
export function joinEscaped(pieces: Piece[], write: (inserted: Inserted) => string, follow?: (text: string) => void) {
  let joined = "";
  for (const piece of pieces) {
    if (typeof piece === "string" || piece.by.lastFilter === "raw") {
      const text = typeof piece === "string" ? piece : textOf(piece);
      follow?.(text);
      joined += text;
    } else joined += write(piece);
  }
  return joined;
}

/** Unlike `encodeURIComponent` alone, this does not throw at half a surrogate pair. */
export function percentEncode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString());
}
