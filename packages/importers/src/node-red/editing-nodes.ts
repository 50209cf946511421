import type { Fields } from "./fields.ts";
import { type FlowNode, labelOf } from "./flows.ts";
import { fillMustache } from "./mustache.ts";
import { anyRoutes, type Passage, type Route } from "./route.ts";
import { setting, typedValue } from "./settings.ts";
import {
  assign,
  copy,
  copyMessage,
  Joined,
  Late,
  type Message,
  parseJson,
  readPath,
  stringify,
  Unknown,
  type Value,
  valueAt,
} from "./values.ts";

/** Sets a property of the message, or of the context that `scope` names. */
type Put = (property: string, scope: string, value: Value) => void;

function editing(edit: (node: FlowNode, message: Message, put: Put) => void) {
  return (node: FlowNode, route: Route): Passage => {
    const message = copyMessage(route.message);
    let loss: string | undefined;
    let isUnderstood = true;
    edit(node, message, (property, scope, value) => {
      const path = readPath(property);
      if (scope !== "" && scope !== "msg") loss = `The ${labelOf(node)} writes to context, which Belfry lacks.`;
      else if (path) assign(message, path, value);
      else isUnderstood = false;
    });
    const onward = { ...route, message: copyMessage(message) };
    const gap = `The ${labelOf(node)} sets a property whose name is computed.`;
    return { routes: isUnderstood ? [onward] : anyRoutes(onward, node, gap), loss };
  };
}

export const passChange = editing((node, message, put) => {
  const { fields } = node;
  // The oldest change nodes have one rule, among their own settings.
  const hasRules = fields.has("rules");
  for (const rule of hasRules ? fields.records("rules") : [fields]) {
    const [property, scope] = [rule.text(hasRules ? "p" : "property"), rule.word("pt") || "msg"];
    const action = rule.word(hasRules ? "t" : "action");
    const current = () => typedValue(property, scope, node, message);
    if (action === "set" || action === "replace") put(property, scope, newValue(rule, node, message));
    else if (action === "delete") put(property, scope, undefined);
    else if (action === "move") {
      const value = current();
      put(property, scope, undefined);
      put(rule.text("to"), rule.word("tot"), value);
    } else put(property, scope, new Unknown(`the search and replace of the ${labelOf(node)}`));
  }
});

function newValue(rule: Fields, node: FlowNode, message: Message): Value {
  const text = rule.text("to");
  const value = typedValue(text, rule.word("tot") || (text.startsWith("msg.") ? "msg" : "str"), node, message);
  return rule.flag("dc") ? copy(value) : value;
}

export const passTemplate = editing((node, message, put) => {
  const { fields } = node;
  const template = fields.text("template") === "" ? message.get("template") : setting(fields.text("template"), node);
  const isMustache = typeof template === "string" && fields.word("syntax") !== "plain";
  const text = isMustache ? fillMustache(template, message, node) : template;
  const output = fields.word("output") || "str";
  const parsed = () =>
    output === "json" && typeof text === "string" ? parseJson(text) : new Unknown(`what the ${labelOf(node)} parses`);
  put(fields.text("field") || "payload", fields.word("fieldType"), output === "str" ? text : parsed());
});

export const passJson = editing((node, message, put) => {
  const property = node.fields.text("property") || "payload";
  const value = valueAt(message, readPath(property));
  const isText =
    typeof value === "string" || value instanceof Joined || (value instanceof Late && value.form === "text");
  if (value instanceof Unknown || node.fields.word("action") === (isText ? "str" : "obj")) return;
  if (!isText) put(property, "msg", stringify(value));
  else if (value instanceof Late) put(property, "msg", new Late(value.root, value.path));
  else put(property, "msg", typeof value === "string" ? parseJson(value) : new Unknown("JSON that only a run knows"));
});
