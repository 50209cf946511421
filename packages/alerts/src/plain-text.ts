import { stripVTControlCharacters } from "node:util";
import { cutAfter } from "@belfry/model";

/** Without colours and control characters, but for line breaks and tabs. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

export const oneLine = (text: string) => plainText(text).replace(/\s+/g, " ").trim();

/** Mask first: a secret that is cut short is not recognised. */
export function shorten(text: string, length: number): string {
  return text.length > length ? cutAfter(text, length - 1) : text;
}
