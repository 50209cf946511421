import { invalidAt } from "@belfry/model";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };

/** XML has no way to write these, not even as references. */
export const NOT_IN_XML = /[^\t\n\r -\ufffd]/g;

export function escapeXml(text: string): string {
  const [unfit] = text.match(NOT_IN_XML) ?? [];
  if (unfit) {
    const code = unfit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    throw invalidAt("", `XML cannot hold a control character. Remove the U+${code}.`);
  }
  // Line ends and tabs too, because a parser would turn them into spaces in an attribute.
  return text.replace(/[&<>"'\t\n\r]/g, (found) => ENTITIES[found] ?? `&#${found.charCodeAt(0)};`);
}
