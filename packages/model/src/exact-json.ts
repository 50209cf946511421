import type { Json } from "./fields.ts";

/** A JSON string, or a number. */
const JSON_SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function keepDigits(scalar: string): string {
  return /^-?\d+$/.test(scalar) && !Number.isSafeInteger(Number(scalar)) ? `"${scalar}"` : scalar;
}

/** A 64-bit id would come out of `JSON.parse` as another number, so it is kept as text. */
export function parseExactJson(text: string): Json {
  const value: Json = JSON.parse(text);
  return /\d{16}/.test(text) ? JSON.parse(text.replace(JSON_SCALAR, keepDigits)) : value;
}
