import { credentialsIn, isCredentialName } from "@belfry/template";

/** Credentials that no name gives away: each is known by the program or the service that takes it. */
const KNOWN_PLACES = [
  /\b(?:[A-Z]+PASS|[A-Z]+PWD)(?<!BYPASS|ASKPASS|OLDPWD)=(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:mysql|mariadb|mongo)[\w-]*\s(?:[^|;&\n]{0,500}?\s)?-p(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:sshpass|mongo\w*|docker login)\s(?:[^|;&\n]{0,500}?\s)??-p +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()-][^\s'"$`;&|<>()]*))/g,
  /\bredis-cli\s(?:[^|;&\n]{0,500}?\s)?-a +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|hc-ping\.com)\/([\w/-]{16,})/g,
  /\bapi\.telegram\.org\/bot(\d+:[\w-]+)/g,
];
/** Spares most texts the full search. */
const ANY_KNOWN_PLACE = new RegExp(KNOWN_PLACES.map(({ source }) => source).join("|"));

/** A shorter credential may be an ordinary word, and part of others. */
const SHORTEST_UNMISTAKABLE = 12;

/** Also `loginPwd` and `DBPASS`, as programs and scripts name them. */
export function namesCredential(name: string): boolean {
  return isCredentialName(name.replace(/(?<!by|com|sur|over)(?=pass$)|(?<=.)(?=pwd$)/i, "_"));
}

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
    ...(ANY_KNOWN_PLACE.test(text) ? KNOWN_PLACES : []).flatMap((place) =>
      Array.from(text.matchAll(place), ([, ...values]) => values.join("")),
    ),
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
