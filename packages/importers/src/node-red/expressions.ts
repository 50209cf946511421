import type { Expression, Node, Pattern, PrivateIdentifier, SpreadElement, Super } from "acorn";
import type { FlowNode } from "./flows.ts";
import { variable } from "./settings.ts";
import {
  isScalar,
  Joined,
  join,
  Late,
  type Message,
  RESPONSE_HEADERS,
  stringify,
  TIMESTAMP,
  type Value,
  valueAt,
} from "./values.ts";

type Syntax = Expression | Pattern | PrivateIdentifier | SpreadElement | Super;

const DEEPEST = 100;
/** These show something in the editor or the log, and change nothing. */
const REPORTS = /^(node\.(log|warn|debug|trace|status)|console\.(log|info|warn|error|debug))$/;

/** Code that is more than a literal. */
export class Unreadable extends Error {
  constructor(readonly syntax: Node) {
    super("The code is more than a literal.");
  }
}

/** Tells the value of an expression from its syntax alone. Nothing is run. */
export class Expressions {
  #depth = 0;

  constructor(
    private readonly node: FlowNode,
    private readonly names: Message,
  ) {}

  valueOf(syntax: Syntax): Value {
    try {
      if (++this.#depth > DEEPEST) throw new Unreadable(syntax);
      return this.#read(syntax);
    } finally {
      this.#depth--;
    }
  }

  /** `msg.headers["a"]` is `msg`, `headers`, `a`. */
  pathOf(syntax: Syntax): string[] {
    const path: string[] = [];
    let part = syntax;
    for (; part.type === "MemberExpression"; part = part.object) path.push(this.#key(part.property, part.computed));
    if (part.type !== "Identifier") throw new Unreadable(syntax);
    return [part.name, ...path.reverse()];
  }

  #key(syntax: Syntax, isComputed: boolean): string {
    const key = syntax.type === "Identifier" && !isComputed ? syntax.name : this.valueOf(syntax);
    if (!isScalar(key)) throw new Unreadable(syntax);
    return String(key);
  }

  #read(syntax: Syntax): Value {
    switch (syntax.type) {
      case "Literal":
        if (syntax.value instanceof RegExp || typeof syntax.value === "bigint" || syntax.regex) break;
        return syntax.value;
      case "TemplateLiteral":
        return join(
          syntax.quasis.flatMap(({ value }, at) => {
            const inserted = syntax.expressions[at];
            return [value.cooked, inserted ? this.valueOf(inserted) : ""];
          }),
        );
      case "Identifier":
      case "MemberExpression": {
        const path = this.pathOf(syntax);
        if (path.join() === "undefined") return undefined;
        if (this.names.has(path[0] ?? "")) return valueAt(this.names, path);
        break;
      }
      case "ArrayExpression":
        return syntax.elements.map((element) => element && this.valueOf(element));
      case "ObjectExpression":
        return new Map(
          syntax.properties.map((property) => {
            if (property.type !== "Property" || property.kind !== "init") throw new Unreadable(property);
            return [this.#key(property.key, property.computed), this.valueOf(property.value)];
          }),
        );
      case "UnaryExpression": {
        const value = this.valueOf(syntax.argument);
        if (syntax.operator === "-" && typeof value === "number") return -value;
        break;
      }
      case "BinaryExpression": {
        const sides = [this.valueOf(syntax.left), this.valueOf(syntax.right)];
        if (syntax.operator === "+" && sides.some(isText)) return join(sides);
        break;
      }
      case "LogicalExpression": {
        const left = this.valueOf(syntax.left);
        if (syntax.operator === "&&") break;
        if (left instanceof Map || left === RESPONSE_HEADERS) return left;
        if (!isScalar(left)) break;
        return syntax.operator === "||" ? left || this.valueOf(syntax.right) : (left ?? this.valueOf(syntax.right));
      }
      case "CallExpression": {
        const path = this.pathOf(syntax.callee);
        const name = this.names.has(path[0] ?? "") ? "" : path.join(".");
        const [first, ...others] = syntax.arguments.map((argument) => this.valueOf(argument));
        if (REPORTS.test(name)) return undefined;
        if (name === "env.get" && typeof first === "string") return variable(first, this.node);
        if (name === "JSON.stringify" && others.length === 0) return stringify(first);
        if (name === "Date.now") return TIMESTAMP;
      }
    }
    throw new Unreadable(syntax);
  }
}

const isText = (value: Value) =>
  typeof value === "string" || value instanceof Joined || (value instanceof Late && value.isConfigured);
