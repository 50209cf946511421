import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

const NEARBY = new BlockList();
for (const subnet of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [address = "", bits] = subnet.split("/");
  NEARBY.addSubnet(address, Number(bits), familyOf(address));
}

/**
 * Whose wrong passwords are counted together. It never lets anybody in. A nearby peer may be a proxy, and its word is
 * taken as a hint; if it names no client, there is no address, since its own would lock out everybody behind it.
 */
export function clientAddress(peer: string, headers: IncomingHttpHeaders): string | undefined {
  const { "x-forwarded-for": hops, "x-forwarded-proto": scheme, "x-forwarded-host": host } = headers;
  if (!(hops ?? scheme ?? host) || !NEARBY.check(peer, familyOf(peer))) return peer;
  // The last was written by the proxy itself, and the others by whoever liked to.
  const client = String(hops).split(",").at(-1)?.trim() ?? "";
  return isIP(client) ? client : undefined;
}
