import type { IncomingHttpHeaders } from "node:http";
import { quote } from "@belfry/model";

function isAddressedTo(origin: string, host: string): boolean {
  const page = /^https?:/.test(origin) ? URL.parse(origin) : null;
  // The page's scheme stands in for the server's, which a proxy hides; it decides which port goes without saying.
  return page !== null && URL.parse(`${page.protocol}//${host}`)?.host === page.host;
}

/**
 * Why a request is refused as the work of another site's page, if it is. SameSite alone would let in a page on another
 * port of the same host. No page can forge these headers, and a program that sends none of them is no page.
 */
export function foreignOriginReason(headers: IncomingHttpHeaders): string | undefined {
  const { origin, host = "", "sec-fetch-site": site } = headers;
  const hosts = [host, ...String(headers["x-forwarded-host"] ?? "").split(",")];
  const isOwn =
    site !== "cross-site" &&
    site !== "same-site" &&
    (origin === undefined || hosts.some((candidate) => isAddressedTo(origin, candidate.trim())));
  if (isOwn) return undefined;
  return (
    `A page at ${origin === undefined ? "another origin" : quote(origin)} may not use Belfry at ${quote(host)}. ` +
    "Behind a reverse proxy, pass the browser's Host header on, with its port."
  );
}
