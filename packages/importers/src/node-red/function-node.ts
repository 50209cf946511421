import { getLineInfo, type ModuleDeclaration, parse, type Statement } from "acorn";
import { Expressions, Unreadable } from "./expressions.ts";
import { type FlowNode, labelOf } from "./flows.ts";
import { anyRoutes, type Passage, type Route } from "./route.ts";
import { assign, copyMessage, type Message, named, type Value } from "./values.ts";

const LONGEST_CODE = 50_000;
/** The ways in which a function can reach beyond the messages that it sends. */
const REACHES_OUT = /\b(flow|global|context|require|import|throw|linkcall)\b|\bnode\.error\b/;

type Statements = (Statement | ModuleDeclaration)[];

/** Reads what a function sets to plain values. With any other code, that much is kept, and the route has a gap. */
export function passFunction(node: FlowNode, route: Route): Passage {
  const { fields } = node;
  const code = fields.text("func");
  const message = copyMessage(route.message);
  const statements = statementsIn(code);
  const { sent, unreadAt } = readStatements(statements ?? [], node, message);
  const lifecycle = ["initialize", "finalize"].map((key) => fields.text(key));

  let what: string | undefined;
  if (!statements) what = "code that cannot be read";
  else if (unreadAt !== undefined) what = `more than plain values, from line ${getLineInfo(code, unreadAt).line}`;
  else if (lifecycle.some((text) => statementsIn(text)?.length !== 0)) what = "code for its start or stop";
  else return { routes: sent.map((each) => each && { ...route, message: copyMessage(each) }) };

  const gap = `The ${labelOf(node)} has ${what}, and imported code is never run. Move it into a template or a module.`;
  const reachesOut = fields.list("libs").length > 0 || [code, ...lifecycle].some((text) => REACHES_OUT.test(text));
  return {
    routes: anyRoutes({ ...route, message: copyMessage(sent[0] ?? message) }, node, gap),
    loss: reachesOut ? gap : undefined,
  };
}

function statementsIn(code: string): Statements | undefined {
  if (code.length > LONGEST_CODE) return undefined;
  try {
    return parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true })
      .body;
  } catch {
    return undefined;
  }
}

function readStatements(statements: Statements, node: FlowNode, message: Message) {
  const names: Message = new Map([["msg", message]]);
  const expressions = new Expressions(node, names);
  let unreadAt: number | undefined;
  for (const statement of statements) {
    try {
      if (statement.type === "ReturnStatement") {
        const returned = statement.argument && expressions.valueOf(statement.argument);
        const sent = (Array.isArray(returned) ? returned : [returned]).map((value) => asMessage(value, statement));
        return { sent: sent.slice(0, node.wires.length), unreadAt };
      }
      readStatement(statement, expressions, names);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unreadAt ??= error.syntax.start;
    }
  }
  return { sent: [], unreadAt };
}

function asMessage(value: Value, statement: Statement): Message | undefined {
  if (value === null || value === undefined) return undefined;
  if (value instanceof Map) return value;
  throw new Unreadable(statement);
}

function readStatement(statement: Statements[number], expressions: Expressions, names: Message): void {
  if (statement.type === "EmptyStatement") return;
  if (statement.type === "VariableDeclaration") {
    for (const { id, init } of statement.declarations) {
      if (id.type !== "Identifier") throw new Unreadable(id);
      names.set(id.name, init ? named(id.name, expressions.valueOf(init)) : names.get(id.name));
    }
    return;
  }
  if (statement.type !== "ExpressionStatement") throw new Unreadable(statement);
  const { expression } = statement;
  const set = (path: string[], value: Value) => {
    if (path.length > 1 && !names.has(path[0] ?? "")) throw new Unreadable(statement);
    assign(names, path, value);
  };
  if (expression.type === "AssignmentExpression" && expression.operator === "=") {
    set(expressions.pathOf(expression.left), expressions.valueOf(expression.right));
  } else if (expression.type === "UnaryExpression" && expression.operator === "delete") {
    set(expressions.pathOf(expression.argument), undefined);
  } else expressions.valueOf(expression);
}
