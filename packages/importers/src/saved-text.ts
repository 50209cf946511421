import { LIMITS, Refusal } from "@belfry/model";

/** The same text, whichever editor saved it. */
export function cleanText(text: string): string {
  if (text.length > LIMITS.bundleBytes) {
    throw new Refusal("invalid", `The file is larger than ${LIMITS.bundleBytes / 2 ** 20} MB. Split it.`);
  }
  if (text.includes("\0")) {
    throw new Refusal("invalid", "The file holds NUL characters, so it is UTF-16 or no text. Save it as UTF-8.");
  }
  return text.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
}
