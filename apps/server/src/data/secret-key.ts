import { randomBytes } from "node:crypto";
import { Refusal, within } from "@belfry/model";
import type { Store } from "@belfry/store";
import type { DataFolder } from "./data-folder.ts";
import { readLine, writeLine } from "./private-files.ts";

const KEY_BYTES = 32;

export function decodeKey(text: string): Uint8Array {
  // Node's decoder skips whatever is not base64, so the shape is checked first.
  if (/^[\w+/-]{43}=?$/.test(text.trim())) return Buffer.from(text, "base64");
  throw new Refusal(
    "invalid",
    `A key is ${KEY_BYTES} bytes in base64, as "openssl rand -base64 ${KEY_BYTES}" prints it.`,
  );
}

/** The key in `folder`. If there is none and none is needed yet, a new one is kept in `keepIn`. */
export async function storedKey(store: Store, folder: DataFolder, keepIn: DataFolder): Promise<Uint8Array> {
  const file = folder.file("key");
  const text = readLine(file);
  if (text !== undefined) return within(file, () => decodeKey(text));
  if (await store.hasSecrets()) {
    throw new Refusal(
      "unavailable",
      `The database holds secrets, but their key is missing. Put the key file back at ${file}, or set BELFRY_SECRET_KEY. ` +
        'If it is lost for good, run "belfry forget-secrets" and set them again.',
    );
  }
  const key = randomBytes(KEY_BYTES);
  await writeLine(keepIn.file("key"), key.toString("base64"));
  return key;
}
