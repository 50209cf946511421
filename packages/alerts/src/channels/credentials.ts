import { unescape as percentDecode } from "node:querystring";
import type { Channel } from "@belfry/model";
import { credentialsIn } from "@belfry/template";

/** Shorter parts of an address are words such as "api", which also stand in honest answers. */
const SHORTEST_PART = 6;

export const loginOf = ({ username, password }: URL) =>
  username || password ? percentDecode(`${username}:${password}`) : undefined;

export const base64 = (text: string) => Buffer.from(text).toString("base64");

/** Any part of a webhook's address may be what admits its caller, and an answer may repeat any of them. */
function partsOfAddress(text: string): string[] {
  const url = URL.parse(text);
  if (!url) return [text];
  const { pathname, search, searchParams, username, password, hostname } = url;
  const parts = [pathname + search, pathname, ...pathname.split("/"), ...searchParams.values(), username, hostname];
  const long = parts.filter((part) => part.length >= SHORTEST_PART);
  return [text, password, base64(loginOf(url) ?? ""), ...long].flatMap((part) => [part, percentDecode(part)]);
}

/** The forms in which an open channel's credentials may come back in an answer or an error. */
export function credentialsOf(channel: Channel): string[] {
  if (channel.type === "smtp") {
    const { username = "", password } = channel;
    return password ? [password, base64(password), base64(`\0${username}\0${password}`)] : [];
  }
  const authorization = (channel.type === "webhook" && channel.authValue) || "";
  return [...partsOfAddress(channel.url), authorization, ...credentialsIn({ authorization })].filter(Boolean);
}
