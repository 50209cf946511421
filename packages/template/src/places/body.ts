import { Field } from "../field.ts";
import { type Inserted, type Piece, textOf } from "../language/insertion.ts";
import { piecesField } from "../language/template.ts";
import { joinEscaped, joinPlain, percentEncode } from "./text.ts";
import { escapeXml } from "./xml.ts";

/** A body written out as text. Its values are escaped for its content type. */
export function bodyField(source: string, contentType: Field<string>): Field<string> {
  return Field.record({ pieces: piecesField(source), contentType }).map(({ pieces, contentType }) => {
    if (isJsonType(contentType)) return joinJson(pieces);
    if (/^[^;]*[/+](xml|html)\s*(;|$)/i.test(contentType)) return joinXml(pieces);
    if (/^application\/x-www-form-urlencoded/i.test(contentType)) {
      return joinEscaped(pieces, (inserted) => percentEncode(textOf(inserted)));
    }
    return joinPlain(pieces);
  });
}

export function isJsonType(contentType: string): boolean {
  return /^[^;]*[/+](x-nd)?json(-[\w.]+)?\s*(;|$)/i.test(contentType);
}

/** Between quotes a value is part of that string. Anywhere else it is one whole JSON value. */
function joinJson(pieces: Piece[]): string {
  let inString = false;
  const write = (inserted: Inserted) => {
    if (inString) return JSON.stringify(textOf(inserted)).slice(1, -1);
    return inserted.by.lastFilter === "json" ? textOf(inserted) : JSON.stringify(inserted.value);
  };
  return joinEscaped(pieces, write, (text) => {
    for (const [found] of text.matchAll(/\\.|"/gs)) if (found === '"') inString = !inString;
  });
}

function joinXml(pieces: Piece[]): string {
  let inCdata = false;
  const write = (inserted: Inserted) => {
    const text = textOf(inserted);
    const escaped = escapeXml(text);
    if (!inCdata) return escaped;
    return /[\]>\r]/.test(text) ? `]]>${escaped}<![CDATA[` : text;
  };
  return joinEscaped(pieces, write, (text) => {
    for (const [found] of text.matchAll(/<!\[CDATA\[|\]\]>/g)) inCdata = found !== "]]>";
  });
}
