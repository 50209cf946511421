import { invalidAt, quote } from "@belfry/model";
import { Field, headerField } from "@belfry/template";

export type Header = readonly [name: string, value: string];

export const NO_HEADERS: readonly Header[] = [];

const SET_BY_CONNECTION = /^(content-length|transfer-encoding|keep-alive|upgrade|expect)$/i;

export function isToken(text: string): boolean {
  return /^[\w!#$%&'*+.^`|~-]+$/.test(text);
}

export function headersField(headers: Record<string, string>): Field<Header[]> {
  const seen = new Set<string>();
  const fields = Object.entries(headers).map(([name, source]) => {
    if (!isToken(name)) throw invalidAt("", `${quote(name)} is not a header's name. Use letters, digits and dashes.`);
    if (SET_BY_CONNECTION.test(name)) throw invalidAt(name, "Belfry sets this header when it is needed. Remove it.");
    if (seen.has(name.toLowerCase())) throw invalidAt(name, "This header is given twice. Keep one.");
    seen.add(name.toLowerCase());
    return Field.at(name, () => headerField(source)).map((value): Header => [name, value]);
  });
  return Field.list(fields);
}

/** Adds a header that has a value and is not set already. */
export function withDefault(headers: readonly Header[], name: string, value: string | undefined): readonly Header[] {
  const isSet = ([given]: Header) => given.length === name.length && given.toLowerCase() === name.toLowerCase();
  return value && !headers.some(isSet) ? [...headers, [name, value]] : headers;
}

/** The job's headers, and those by which a target recognises Belfry and a repeated attempt. */
export function headersOfRun(headers: readonly Header[], runId: string): readonly Header[] {
  return withDefault(withDefault(headers, "User-Agent", "Belfry"), "Idempotency-Key", runId);
}

/** Names and values in turn, as undici takes them. It writes each character as one byte, and targets expect UTF-8. */
export function onTheWire(headers: readonly Header[]): string[] {
  const flat: string[] = [];
  for (const [name, value] of headers)
    flat.push(name, /[^\t-~]/.test(value) ? Buffer.from(value).toString("latin1") : value);
  return flat;
}
