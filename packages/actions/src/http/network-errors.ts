import { messageOf } from "@belfry/model";

const CLOSED = "The connection to HOST was closed";
const UNTRUSTED = 'The certificate of HOST is not from a trusted authority. For a private one, set "ca"';

const SENTENCES: [code: RegExp, sentence: string][] = [
  [/^ECONNREFUSED$/, "The connection to HOST was refused"],
  [/^ENOTFOUND$/, "The name of HOST was not found in DNS"],
  [/^EAI_/, "The DNS look-up for HOST failed"],
  [/^E(HOST|NET)(UNREACH|DOWN)$/, "There is no route to HOST"],
  [/^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, "The connection to HOST timed out"],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_PRX_CONN|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/, CLOSED],
  [/^E[MN]FILE$/, "Belfry has too many open files to connect to HOST. Raise its limit (ulimit -n)"],
  [/^CERT_HAS_EXPIRED$/, "The certificate of HOST has expired"],
  [/^CERT_NOT_YET_VALID$/, "The certificate of HOST is not valid yet"],
  [/^(ERR_TLS_CERT_ALTNAME_INVALID|UND_ERR_PRX_TLS)$/, "The certificate of HOST is for another name"],
  [/SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/, UNTRUSTED],
  [/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/, "HOST does not speak TLS. Try http://"],
  [/^(ERR_SSL_|EPROTO$)/, "No secure connection to HOST could be agreed"],
  [/^UND_ERR_HEADERS_OVERFLOW$/, "The headers that HOST sent are too long"],
  [/^(HPE_|HTTPParserError$)/, "The answer of HOST is not valid HTTP"],
];

/** `wasSent` says whether the request had left, and so whether the target may have acted on it. */
export function explainNetworkError(error: NodeJS.ErrnoException, origin: string, wasSent: boolean): string {
  const [, proxyStatus] = /^Proxy .*?\((\d+)\)/.exec(error.message) ?? [];
  if (proxyStatus) return `The proxy answered ${proxyStatus} and did not pass the call on.`;
  const known = SENTENCES.find(([code]) => code.test(error.code ?? error.name))?.[1];
  const sentence = (known ?? `The call to HOST failed: ${messageOf(error)}`).replace("HOST", () =>
    hostOf(error, origin),
  );
  return known === CLOSED && wasSent
    ? `${sentence} before the whole answer came. The request may have been received.`
    : `${sentence}.`;
}

/** A port that is not the target's belongs to a proxy. */
function hostOf(error: Error, origin: string): string {
  const { host, hostname, port, protocol } = new URL(origin);
  const failed: { hostname?: string; address?: string; port?: number } =
    error instanceof AggregateError ? error.errors[0] : error;
  if (failed.hostname && failed.hostname !== hostname) return `the proxy ${failed.hostname}`;
  const targetPort = Number(port || (protocol === "https:" ? 443 : 80));
  return failed.address && failed.port && failed.port !== targetPort
    ? `the proxy ${failed.address}:${failed.port}`
    : host;
}
