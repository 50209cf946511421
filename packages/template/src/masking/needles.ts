import { partsOf } from "./parts.ts";

/** A shorter piece of base64 would be found in ordinary text. */
const SHORTEST_BASE64_PIECE = 6;

/** A line of a longer secret, such as a private key, is worth hiding by itself from this length. */
const SHORTEST_LINE = 20;

/** The texts whose presence gives a secret away. */
export function needlesOf(secret: string): string[] {
  return [secret, ...partsOf(secret.trim())].flatMap(formsOf);
}

function formsOf(secret: string): string[] {
  // A secret saved with a trailing newline is usually printed without it.
  const bare = secret.trim();
  if (bare === "") return [];
  const longLines = bare
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_LINE);
  const wholes = [secret, bare, `${bare}\n`].map((text) => Buffer.from(text).toString("base64"));
  const pieces = [...wholes.map((whole) => whole.replace(/=+$/, "")), ...innerBase64(bare)];
  return [bare, ...longLines, ...wholes, ...pieces.filter((piece) => piece.length >= SHORTEST_BASE64_PIECE)];
}

/** For each of the three alignments inside a longer value, the characters that depend on the secret alone. */
function innerBase64(secret: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + secret);
    return bytes.toString("base64").slice(Math.ceil((offset * 8) / 6), Math.floor((bytes.length * 8) / 6));
  });
}
