import type * as Yaml from "yaml";

/** Text that is written as JSON writes it: the merge key, and whatever holds or ends in space that an editor hides. */
const FRAGILE = /^<<$|^\s|[^\S\n]$|[^\S\n]\n|[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\ufeff]/u;

/** It is handed the library, which is loaded only by those who print. */
export function printYaml({ Document, visit }: typeof Yaml, value: unknown): string {
  // Other tools still read YAML 1.1, where `no` is false and 12:30 is a number.
  const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "string" && FRAGILE.test(node.value)) node.type = "QUOTE_DOUBLE";
      // From here on, JavaScript would write digits that the reader refuses as inexact.
      if (typeof node.value === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER) node.format = "EXP";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
