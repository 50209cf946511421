import { stripVTControlCharacters } from "node:util";

/** Control characters, and the marks that make text run backwards. Newlines are left to the caller. */
const ACTIVE = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour begins with the escape character
const COLOUR = /(\x1b\[[\d;]*m)/;

/** Text that a terminal only shows. What it would obey is spelled out as in JSON, so JSON keeps its meaning. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** For a place in which a new line would pass for another row or message. */
export function inertLine(text: string): string {
  return inert(text.replace(/(?:\r?\n|\t)+/g, " "));
}

/** A program's output, without its cursor movements, titles and links. */
export function inertOutput(text: string, { keepColours }: { keepColours: boolean }): string {
  const pieces = text.split(COLOUR).map((piece, index) => {
    const isColour = index % 2 === 1;
    if (isColour) return keepColours ? piece : "";
    return inert(stripVTControlCharacters(piece));
  });
  return pieces.join("") + (keepColours && pieces.length > 1 ? "\x1b[0m" : "");
}
