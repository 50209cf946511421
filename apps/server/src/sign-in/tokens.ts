import { createHash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Only hashes are stored or compared, so neither a backup nor a comparison's timing gives a token away. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
