import { unescape as percentDecode } from "node:querystring";
import { invalidAt, MASK } from "@belfry/model";

export interface Target {
  origin: string;
  path: string;
  /** For the log: as it was written, because a secret in it would not be recognised once normalised. */
  shown: string;
  /** `user:password`, if the URL has them. */
  login: string | undefined;
}

export function readTarget(text: string): Target {
  const url = /^https?:\/\/[^/]/i.test(text) ? URL.parse(text) : null;
  const shown = text.replace(/^([^/]*\/\/[^/?#:]*:)[^/?#]*@/, `$1${MASK}@`);
  // Quoted whole: a secret that is cut short cannot be masked.
  if (!url) throw invalidAt("", `"${shown}" is not a URL that can be called. Write it as https://host/path.`);
  const login = url.username || url.password ? percentDecode(`${url.username}:${url.password}`) : undefined;
  return { origin: url.origin, path: url.pathname + url.search, shown, login };
}
