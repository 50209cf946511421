import type { IncomingHttpHeaders } from "node:http";
import { quote } from "@belfry/model";

/** Whether a request was sent to the host and port of this URL. */
export function isAddressedTo(url: string, headers: IncomingHttpHeaders): boolean {
  const page = /^https?:/i.test(url) ? URL.parse(url) : null;
  const hosts = [headers.host ?? "", ...String(headers["x-forwarded-host"] ?? "").split(",")];
  // The page's scheme stands in for the server's, which a proxy hides; it decides which port goes without saying.
  return page !== null && hosts.some((host) => URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host);
}

/**
 * Why a request is refused as the work of another site's page, if it is. SameSite alone would let in a page on another
 * port of the same host. No page can forge these headers, and a program that sends none of them is no page.
 */
export function foreignOriginReason(headers: IncomingHttpHeaders): string | undefined {
  const { origin, host = "", "sec-fetch-site": site } = headers;
  const isOwn =
    site !== "cross-site" && site !== "same-site" && (origin === undefined || isAddressedTo(origin, headers));
  if (isOwn) return undefined;
  return (
    `A page at ${origin === undefined ? "another origin" : quote(origin)} may not use Belfry at ${quote(host)}. ` +
    "Behind a reverse proxy, pass the browser's Host header on, with its port."
  );
}
