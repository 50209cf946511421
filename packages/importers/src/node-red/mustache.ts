import { quote } from "@belfry/model";
import type { FlowNode } from "./flows.ts";
import { variable } from "./settings.ts";
import { join, type Message, Unknown, type Value, valueAt } from "./values.ts";

const TAG = /(\{\{\{[^{}]*\}\}\}|\{\{[^{}]*\}\})/;
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
  "/": "&#x2F;",
  "`": "&#x60;",
  "=": "&#x3D;",
};

/** Fills in the plain tags of a mustache template. Only the template node sees variables and context. */
export function fillMustache(template: string, message: Message, node: FlowNode): Value {
  function fill(tag: string): Value {
    const name = tag.replace(/^\{+&?|\}+$/g, "").trim();
    if (name.startsWith("!")) return "";
    if (/^[#^/>=]/.test(name)) return new Unknown("a mustache section");
    const [root = "", ...rest] = name.split(".");
    const isOutside = node.type === "template" && rest.length > 0;
    if (isOutside && /^(flow|global)\b/.test(root)) return new Unknown(`${quote(name)} from context`);
    const value = isOutside && root === "env" ? variable(rest.join("."), node) : valueAt(message, [root, ...rest]);
    if (typeof value !== "string" || /^\{\{[{&]/.test(tag)) return value ?? "";
    return value.replace(/[&<>"'/`=]/g, (character) => ENTITIES[character] ?? character);
  }
  return join(template.split(TAG).map((piece, at) => (at % 2 ? fill(piece) : piece)));
}
