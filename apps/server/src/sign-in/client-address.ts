import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

const NEARBY = ["loopback", "private", "uniqueLocal"];

/** An IPv4 address that is written as IPv6 is read as IPv4. */
function parsed(address: string) {
  const withoutZone = address.replace(/%.*/, "");
  return isIP(withoutZone) ? ipaddr.process(withoutZone) : undefined;
}

/** Whose wrong passwords are counted together: with IPv6, one subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  const ip = parsed(address);
  return ip?.kind() === "ipv6" ? `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`)}/64` : `${ip ?? address}`;
}

/**
 * Where a password comes from. It never lets anybody in. A nearby peer may be a proxy, and its word is
 * taken as a hint; if it names no client, there is no address, since its own would lock out everybody behind it.
 */
export function clientAddress(peer: string, headers: IncomingHttpHeaders): string | undefined {
  const { "x-forwarded-for": hops, "x-forwarded-proto": scheme, "x-forwarded-host": host } = headers;
  if (!(hops ?? scheme ?? host) || !NEARBY.includes(parsed(peer)?.range() ?? "")) return peer;
  // The last was written by the proxy itself, and the others by whoever liked to.
  const client = String(hops).split(",").at(-1)?.trim() ?? "";
  return isIP(client) ? client : undefined;
}
