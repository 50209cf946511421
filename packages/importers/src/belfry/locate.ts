import { type Fault, faultsUnder, invalid, Refusal } from "@belfry/model";
import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { inWords, lineFinder, type Position } from "../position.ts";
import { cleanText } from "../saved-text.ts";

/** `jobs`, `[0]`, `.name` or `["a key"]`. */
const STEP = /\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.[]+)/g;
const UNKNOWN_KEY = /^Unknown key ("(?:[^"\\]|\\.)*")/;

/** Finds where a fault stands in Belfry's YAML or JSON: at its field, or at the nearest one around it. */
export function faultLocator(savedText: string): (fault: Fault) => Position {
  const text = cleanText(savedText);
  const document = parseDocument(text, { uniqueKeys: false, stringKeys: true });
  const positionOf = lineFinder(text);
  return (fault) => {
    const [, unknownKey] = UNKNOWN_KEY.exec(fault.message) ?? [];
    const path = unknownKey ? `${fault.path}[${unknownKey}]` : fault.path;
    let node: unknown = document.contents;
    let offset = document.contents?.range[0] ?? 0;
    for (const [, index, quoted, plain] of path.matchAll(STEP)) {
      if (isAlias(node)) node = node.resolve(document);
      const key = quoted ? quoted.slice(1, -1).replace(/\\(.)/g, "$1") : (plain ?? index);
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const start = pair?.key ?? node;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
    }
    return positionOf(offset);
  };
}

/** The refusal of a bundle, with each fault's line and column before its path. Any other error is thrown again. */
export function locatedRefusal(text: string, error: unknown): Refusal {
  const faults = faultsUnder("", error);
  const locate = faultLocator(text);
  const located = faults.map(({ path, message }): Fault => {
    const position = inWords(locate({ path, message }));
    return { path: path ? `${position}: ${path}` : position, message };
  });
  return new Refusal("invalid", invalid(located).message, { faults });
}
