import { invalidAt, isRecord, messageOf, parseExactJson, quote } from "@belfry/model";

// These only turn text into the kind of value that the API takes. Whether the value is allowed is the server's call.

export function readNumber(text: string): number | undefined {
  if (text.trim() === "") return undefined;
  if (!/^\s*-?\d+(\.\d+)?\s*$/.test(text)) throw invalidAt("", `${quote(text)} is not a number. Write digits only.`);
  return Number(text);
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch (error) {
    throw invalidAt("", `This is not JSON: ${messageOf(error)}.`);
  }
}

export function readJson(text: string): unknown {
  const value = parseJson(text);
  if (value === undefined || showJson(value) === showJson(parseExactJson(text))) return value;
  throw invalidAt("", "A number here has too many digits to be kept as it is. Put it in quotes.");
}

/** Parameters that are typed as one JSON object. */
export function readParams(text: string): object {
  const params = readJson(text) ?? {};
  if (isRecord(params)) return params;
  throw invalidAt("", 'Write names and values, as { "since": "yesterday" }.');
}

export const showJson = (value: unknown) => JSON.stringify(value, null, 2) ?? "";

/** The items of a list that is written with commas. */
export function readList(text: string): string[] | undefined {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  return items.length > 0 ? items : undefined;
}

/** A name becomes part of an address, from which the browser drops these, so the server would never see them. */
export function readName(text: string, noun: string): string {
  if (/^\.{0,2}$/.test(text)) throw invalidAt("name", `Give the ${noun} a name with a letter or digit in it.`);
  return text;
}
