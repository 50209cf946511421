import { unescape as percentDecode } from "node:querystring";

const SHORTEST_PASSWORD = 6;
/** A shorter part of an address, such as "/api/v1", is an ordinary word. */
const SHORTEST_URL_PART = 16;

const URL_PARTS = /^[a-z][\w+.:-]*:\/\/(?:([^\s/?#]*)@)?([^\s/?#]*)([^\s#]*)/i;
const AUTHORIZATION = /^(?:Bearer|Basic|Token) +(\S{6,})$/i;

/** The parts of a secret that travel alone: a target is sent a URL's path and login apart, and may quote either. */
export function partsOf(secret: string): string[] {
  const [, token] = AUTHORIZATION.exec(secret) ?? [];
  if (token) return [token];

  const [, login = "", host = "", resource = ""] = URL_PARTS.exec(secret) ?? [];
  const password = login.slice(login.indexOf(":") + 1);
  const queryValues = resource.split(/[?&]/).flatMap((pair) => /=(.*)/.exec(pair)?.[1] ?? []);
  const [path = ""] = resource.split("?");
  const parts = [
    ...[login, password].filter(({ length }) => length >= SHORTEST_PASSWORD),
    // What is left of the URL where a log has hidden its password.
    ...(login && resource.length > 1 ? [host + resource] : []),
    ...[resource, path, ...path.split("/"), ...queryValues].filter(({ length }) => length >= SHORTEST_URL_PART),
  ];
  return [...new Set(parts.flatMap((part) => [part, percentDecode(part)]))];
}
