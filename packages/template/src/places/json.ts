import { invalidAt, type Json } from "@belfry/model";
import { Field } from "../field.ts";
import type { Piece } from "../language/insertion.ts";
import { piecesField } from "../language/template.ts";
import { joinPlain, textField } from "./text.ts";

/** Renders each key and each text of a JSON value by itself, so that no value can change the shape. */
export function jsonField(source: Json): Field<Json> {
  if (typeof source === "string") return piecesField(source).map(toLeaf);
  if (typeof source !== "object" || source === null) return Field.fixed(source);
  if (Array.isArray(source)) return Field.list(source.map((item, at) => Field.at(`[${at}]`, () => jsonField(item))));
  const members = Object.entries(source).map(([key, value]) =>
    Field.at(key, () => Field.record({ key: textField(key), value: jsonField(value) })),
  );
  return Field.list(members).map((rendered) => {
    const object = Object.fromEntries(rendered.map(({ key, value }) => [key, value]));
    if (Object.keys(object).length < rendered.length) throw invalidAt("", "Two keys came out the same. Change one.");
    return object;
  });
}

/** A text that is one insertion and nothing else keeps the type of its value. */
function toLeaf(pieces: Piece[]): Json {
  const [only] = pieces;
  return pieces.length === 1 && typeof only === "object" ? only.value : joinPlain(pieces);
}
