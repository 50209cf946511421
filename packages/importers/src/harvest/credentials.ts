import { credentialsAtKnownPlaces, credentialsIn, namesCredential } from "@belfry/template";

/** A shorter credential may be an ordinary word, and part of others. */
const SHORTEST_UNMISTAKABLE = 12;

/** The credentials that stand in a text from a file. `name` is that of its field. */
export function credentialsOf(text: string, name = ""): string[] {
  if (text.trim() === "") return [];
  if (name && namesCredential(name) && !/^(true|false)$/i.test(text)) {
    return [(/authorization$/i.test(name) && /^[\w-]+ +(\S.*)/s.exec(text)?.[1]) || text];
  }
  // In a file's text, braces are no template, and so no reason to pass a value over.
  const disguised = text.replaceAll("{", "\uf07b");
  const found = [
    ...credentialsIn(disguised, name).map((value) => value.replaceAll("\uf07b", "{")),
    ...credentialsAtKnownPlaces(text),
  ];
  // Of a Basic login, only the encoded form stands in the text.
  return [...new Set(found)].filter((value) => text.includes(value));
}

/** The text in pieces: those at odd places are the credentials. */
export function splitAt(text: string, credentials: readonly string[]): string[] {
  const spans = credentials.flatMap((value) => spansOf(value, text)).sort((a, b) => a[0] - b[0] || b[1] - a[1]);
  const pieces: string[] = [];
  let reached = 0;
  for (const [start, end] of spans) {
    if (start < reached) continue;
    pieces.push(text.slice(reached, start), text.slice(start, end));
    reached = end;
  }
  return [...pieces, text.slice(reached)];
}

function spansOf(value: string, text: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  for (let start = text.indexOf(value); value && start >= 0; start = text.indexOf(value, start + value.length)) {
    const end = start + value.length;
    const before = text.slice(Math.max(0, start - 2), start);
    const isPartOfWord = (before !== "-p" && /[\w$]$|\$\{$/.test(before)) || /[\w=]/.test(text.charAt(end));
    if (!isPartOfWord || value.length >= SHORTEST_UNMISTAKABLE) spans.push([start, end]);
  }
  return spans;
}
