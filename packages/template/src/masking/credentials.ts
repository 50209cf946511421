import { unescape as percentDecode } from "node:querystring";
import { hasTemplateSyntax } from "../language/template.ts";
import { credentialsAtKnownPlaces } from "./known-places.ts";

const CREDENTIAL_NAME =
  /(authorization|cookie|token|secret|passw(or)?d|passphrase|(\b|_)pass|[_-]pwd|credentials?|(api|access|secret|private)[_-]?key)$/i;

/** Such names also hold ordinary words, so only a long value counts. */
const DOUBTFUL_NAME = /(?<!idempotency[_-]?)key$|(sig|signature|auth|session|session[_-]?id)$/i;

/** Masking a shorter value would garble every log that it is meant to protect. */
const SHORTEST = 4;
const SHORTEST_DOUBTFUL = 12;

/** Spares most fields the full search. */
const MAY_HOLD_CREDENTIAL = /@|curl|auth|bearer|cookie|token|secret|pass|pwd|credential|key|sig|session/i;
const URL_USER = /:\/\/([^\s/?#:]*)(?::([^\s/?#]*))?@/g;
/** `name=value`, `"name": "value"` or `Header-Name: value`. */
const ASSIGNMENT =
  /(?<![\w.-])([\w.-]+)(?:=|":|: (?<=(?:-\w+|authorization|cookie): ))\s*(?:"([^"]*)"|'([^']*)'|((?:(?:Bearer|Basic) )?[^\s&#;,"'/?]+(?:\/[^\s&#;,"'?]*)?))/gi;
/** `--name value` or `-u value`. */
const OPTION = /(?<!\S)(--[\w-]+|-[uU]) +(?:"([^"]*)"|'([^']*)'|(?!-)([^\s;&|<>()"']+))/g;
const CURL_LOGIN_OPTION = /^(-[uU]|--(proxy-)?user)$/;

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** Also `loginPwd` and `DBPASS`, as programs and scripts name them. */
export function namesCredential(name: string): boolean {
  return isCredentialName(name.replace(/(?<!by|com|sur|over)(?=pass$)|(?<=.)(?=pwd$)/i, "_"));
}

/** The credentials in a value that was given its name by a person, such as a variable. */
export function credentialsUnder(name: string, value: unknown): string[] {
  return credentialsIn(value, namesCredential(name) && !isCredentialName(name) ? "password" : name);
}

/** The credentials that are typed literally into an action's fields, judged by their names and their shape. */
export function credentialsIn(value: unknown, name = ""): string[] {
  if (typeof value === "string")
    return [...namedCredentials(name, value), ...credentialsInText(value), ...atKnownPlaces(value)];
  if (typeof value !== "object" || value === null) return [];
  const found = Object.entries(value).flatMap(([key, member]) => credentialsIn(member, key));
  if (name !== "argv" || !Array.isArray(value)) return found;
  const isCurl = /\bcurl$/.test(value[0]);
  return [
    ...found,
    ...atKnownPlaces(value.join(" ")),
    ...value.slice(1).flatMap((word, before) => optionCredentials(value[before], word, isCurl)),
  ];
}

/** With no password, the user name is the credential. */
export function loginCredentials(username: string, password: string): string[] {
  return password ? literal([password], SHORTEST) : literal([username], SHORTEST_DOUBTFUL);
}

function namedCredentials(name: string, value: string): string[] {
  if (/cookie$/i.test(name)) {
    const cookies = value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
    return [...literal([value], SHORTEST), ...literal(cookies, 2 * SHORTEST)];
  }
  if (!isCredentialName(name) && name !== "bearer") {
    return DOUBTFUL_NAME.test(name) ? literal([value], SHORTEST_DOUBTFUL) : [];
  }
  const [, scheme, token = value] = (/authorization$/i.test(name) && /^([\w-]+) +(.+)/.exec(value)) || [];
  const login = scheme?.toLowerCase() === "basic" && !hasTemplateSyntax(token) ? Buffer.from(token, "base64") : "";
  return literal([token, /:(.*)/.exec(login.toString())?.[1] ?? ""], SHORTEST);
}

function optionCredentials(option: string, value: string, isCurl: boolean): string[] {
  if (isCurl && CURL_LOGIN_OPTION.test(option)) {
    const [username = "", ...password] = value.split(":");
    return loginCredentials(username, password.join(":"));
  }
  return /^--(?!no-)[\w-]+$/.test(option) && !value.startsWith("-") ? namedCredentials(option, value) : [];
}

/** Passwords in URLs, and `token=…`, `--token …` or `Authorization: …` in a query, a body or shell text. */
function credentialsInText(text: string): string[] {
  if (!MAY_HOLD_CREDENTIAL.test(text)) return [];
  // Without its spaces, an insertion stays in one piece and is recognised as no literal.
  const compact = text.replace(/\{\{[^{}]*\}\}/g, "{{}}");
  const found: string[] = [];
  for (const [, username = "", password = ""] of compact.matchAll(URL_USER)) {
    found.push(...loginCredentials(username, password));
  }
  for (const [, name = "", ...values] of compact.matchAll(ASSIGNMENT))
    found.push(...namedCredentials(name, values.join("")));
  const isCurl = /\bcurl\b/.test(compact);
  for (const [, option = "", ...values] of compact.matchAll(OPTION))
    found.push(...optionCredentials(option, values.join(""), isCurl));
  // What starts like this is filled in by a shell or by printf.
  return found
    .filter((value) => !/^([$`\\]|%s)/.test(value))
    .flatMap((value) => [...new Set([value, percentDecode(value)])]);
}

const atKnownPlaces = (text: string) => literal(credentialsAtKnownPlaces(text), SHORTEST);

function literal(values: string[], shortest: number): string[] {
  return values.filter(
    (value) => value.length >= shortest && !hasTemplateSyntax(value) && !/^(true|false)$/.test(value),
  );
}
