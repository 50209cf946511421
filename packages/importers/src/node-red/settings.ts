import { Identifier, quote } from "@belfry/model";
import { namesCredential } from "@belfry/template";
import type { Fields } from "./fields.ts";
import type { FlowNode } from "./flows.ts";
import {
  join,
  Late,
  type Message,
  named,
  parseJson,
  readPath,
  TIMESTAMP,
  Unknown,
  type Value,
  valueAt,
} from "./values.ts";

/** Node-RED replaces a variable in a node's setting only if it is the whole setting. */
const WHOLE_VARIABLE = /^\$(?:\{([^\s{}]+)\}|\(([^\s()]+)\))$/;
const VARIABLE = /\$\{([^\s{}]{1,200})\}/;

const OWN_FORMAT = new Unknown("a timestamp in a format of its own");

const definitions = new WeakMap<FlowNode, Map<string, Fields>>();

/** A node's setting, which may be a variable. */
export function setting(text: string, node: FlowNode): Value {
  const [, braced, name = braced] = WHOLE_VARIABLE.exec(text.trim()) ?? [];
  return name ? variable(name, node) : text;
}

/** What the editor's typed input holds: a text, and the type that says how to read it. */
export function typedValue(text: string, type: string, node: FlowNode, message: Message): Value {
  if (type === "env") return VARIABLE.test(text) ? withVariables(text, node) : variable(text.trim(), node);
  return convert(setting(text, node), type, message);
}

export function withVariables(text: string, node: FlowNode): Value {
  return join(text.split(VARIABLE).map((piece, at) => (at % 2 ? variable(piece, node) : piece)));
}

function convert(text: Value, type: string, message: Message): Value {
  if (type === "" || type === "str") return text;
  if (typeof text !== "string") return text instanceof Late ? new Unknown(`a variable read as ${quote(type)}`) : text;
  switch (type) {
    case "num":
      return Number.isFinite(Number(text)) ? Number(text) : new Unknown("a number that cannot be read");
    case "bool":
      return /^true$/i.test(text);
    case "json":
      return parseJson(text);
    case "date":
      return text === "" ? TIMESTAMP : /^(iso|object)$/.test(text) ? new Late("run", ["slot"]) : OWN_FORMAT;
    case "msg":
      return valueAt(message, readPath(text));
    case "none":
      return "";
    case "flow":
    case "global":
      return new Unknown(`${quote(text)} from ${type} context`);
    default:
      return new Unknown(type === "jsonata" ? "a JSONata expression" : `a value of the type ${quote(type)}`);
  }
}

/** From the node's groups, subflows and tab, or else from the environment, for which a variable or secret stands. */
export function variable(name: string, node: FlowNode): Value {
  let scopes = scopesAround(node);
  let wanted = name;
  for (let at = 0; at < scopes.length; at++) {
    const scope = scopes[at] as FlowNode;
    if (wanted.startsWith("$parent.")) {
      if (scope.type !== "group") wanted = wanted.slice("$parent.".length);
      continue;
    }
    const definition = definitionsOf(scope).get(wanted);
    if (!definition) continue;
    const [text, type] = [definition.text("value"), definition.word("type")];
    const [, braced, other = braced ?? (type === "env" ? text : undefined)] = WHOLE_VARIABLE.exec(text) ?? [];
    if (type === "cred") return fromOutside(wanted, true);
    if (other === undefined) return named(wanted, convert(text, type, new Map()));
    // Another variable of the same scope is looked at once, so that two cannot send each other round.
    if (other !== wanted && scopes[at - 1] !== scope) scopes = scopes.toSpliced(at, 0, scope);
    wanted = other;
  }
  return fromOutside(wanted, namesCredential(wanted));
}

function fromOutside(name: string, isSecret: boolean): Value {
  const isUsable = Identifier.safeParse(name).success && !/^NR_(NODE|GROUP|FLOW|SUBFLOW)_/.test(name);
  return isUsable ? new Late(isSecret ? "secrets" : "vars", [name]) : new Unknown(`the variable ${quote(name)}`);
}

function scopesAround({ groups, holder }: FlowNode): FlowNode[] {
  return holder ? [...groups, holder, ...scopesAround(holder)] : groups;
}

function definitionsOf(scope: FlowNode): Map<string, Fields> {
  let found = definitions.get(scope);
  if (!found) {
    const all = [...(scope.subflow?.fields.records("env") ?? []), ...scope.fields.records("env")];
    found = new Map(all.map((definition) => [definition.text("name"), definition]));
    definitions.set(scope, found);
  }
  return found;
}
