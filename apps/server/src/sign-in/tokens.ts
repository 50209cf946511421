import { createHash, randomBytes } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only hashes are stored or compared, so neither a backup nor a comparison's timing gives a token away. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Any other scheme, such as the Basic that a proxy asked for, is not meant for Belfry. */
export function bearerTokenIn(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}
