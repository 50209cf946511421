import type * as Yaml from "yaml";
import type { Fault } from "../refusal.ts";

/** `jobs`, `[0]`, `.name` or `["a key"]`. */
const STEP = /\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.[]+)/g;
const UNKNOWN_KEY = /^Unknown key ("(?:[^"\\]|\\.)*")/;

/** Where a fault stands in a text: at its field, or at the nearest one around it. */
export function faultOffset(yaml: typeof Yaml, document: Yaml.Document.Parsed, fault: Fault): number {
  const { isAlias, isMap, isNode, isScalar, isSeq } = yaml;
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
  return offset;
}
