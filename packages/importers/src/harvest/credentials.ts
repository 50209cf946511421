import { credentialsIn, isCredentialName } from "@belfry/template";

/** Credentials that no name gives away: each is known by the program or the service that takes it. */
const KNOWN_PLACES = [
  /\b(?:mysql|mariadb|mongo)[\w-]*\s(?:[^|;&\n]{0,500}?\s)?-p(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:sshpass|mongo\w*|docker login)\s(?:[^|;&\n]{0,500}?\s)??-p +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()-][^\s'"$`;&|<>()]*))/g,
  /\bredis-cli\s(?:[^|;&\n]{0,500}?\s)?-a +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|hc-ping\.com)\/([\w/-]{16,})/g,
  /\bapi\.telegram\.org\/bot(\d+:[\w-]+)/g,
];

/** `loginPwd` and `dbPass`, as programs name them. */
const words = (name: string) => name.replace(/(?<=[a-z])(?=[A-Z])/g, "_");

/** The credentials that stand in a text from a file, the longest first. `name` is that of its field. */
export function credentialsOf(text: string, name = ""): string[] {
  if (text.trim() === "") return [];
  const isWhole = isCredentialName(words(name)) && !/authorization$/i.test(name) && !/^(true|false)$/i.test(text);
  if (isWhole) return [text];
  // In a file's text, braces are no template, and so no reason to pass a value over.
  const disguised = text.replaceAll("{", "\uf07b");
  const found = [
    ...credentialsIn(disguised, name).map((value) => value.replaceAll("\uf07b", "{")),
    ...KNOWN_PLACES.flatMap((place) => Array.from(text.matchAll(place), ([, ...values]) => values.join(""))),
  ];
  // Of a Basic login, only the encoded form stands in the text.
  return [...new Set(found)].filter((value) => text.includes(value)).sort((a, b) => b.length - a.length);
}

/** The text in pieces: those at odd places are the credentials. */
export function splitAt(text: string, credentials: readonly string[]): string[] {
  if (credentials.length === 0) return [text];
  const any = credentials.map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  return text.split(new RegExp(`(${any})`));
}
