import { didYouMean, invalidAt, messageOf, quote, type TemplateScope } from "@belfry/model";
import { defaultOperators, isTruthy, type Operators, Tokenizer, toValue, toValueSync, Value } from "liquidjs";
import { namesReadBy } from "./insertion.ts";
import { liquid, RunContext } from "./liquid.ts";

export interface Condition {
  holds(scope: TemplateScope): boolean;
  variableNames: string[];
}

type FilteredValue = Exclude<ConstructorParameters<typeof Value>[0], string>;

const ROOTS = ["upstream", "vars"];
const UPSTREAM_FIELDS = ["job", "id", "status", "reason", "output", "statusCode", "exitCode", "headers", "all"];
const FORM =
  "Write a comparison such as upstream.statusCode == 200, with ==, !=, <, >, <=, >= or contains, " +
  'and join comparisons with "and" or with "or".';

const sameValue = defaultOperators["=="] as (a: unknown, b: unknown) => boolean;

/** Headers, queries and variables are text, so "3" equals 3 and "true" equals true. */
function equals(left: unknown, right: unknown): boolean {
  const [a, b] = [toValue(left), toValue(right)];
  const spells = (text: unknown, value: unknown) =>
    (typeof value === "number" || typeof value === "boolean") && text === `${value}`;
  return spells(a, b) || spells(b, a) || toValueSync(sameValue(left, right));
}

const operators = { ...defaultOperators, "==": equals, "!=": (a: unknown, b: unknown) => !equals(a, b) } as Operators;
const options = { ...liquid.options, operators };

/** Reads the `if` of a chain. A part of the output or a header that is absent is nil; a mistyped name is refused. */
export function compileCondition(source: string): Condition {
  const text = /^\s*\{\{(.*)\}\}\s*$/s.exec(source)?.[1] ?? source;
  const value = parse(text);
  const names = namesIn(value);
  for (const [root, field] of names) {
    if (!ROOTS.includes(`${root}`)) {
      const hint = didYouMean(`${root}`, ROOTS) || " It sees upstream and vars; put text in quotes.";
      throw invalidAt("", `A condition knows no ${quote(root)}.${hint}`);
    }
    if (root === "upstream" && !UPSTREAM_FIELDS.includes(`${field}`)) {
      const hint = didYouMean(`${field}`, UPSTREAM_FIELDS) || ` It has: ${UPSTREAM_FIELDS.join(", ")}.`;
      throw invalidAt("", `upstream has no ${quote(field)}.${hint}`);
    }
  }
  return {
    holds(scope) {
      const context = new RunContext(scope, options);
      return isTruthy(toValue(toValueSync(value.value(context, true))), context);
    },
    variableNames: names.flatMap(([root, name]) => (root === "vars" && typeof name === "string" ? name : [])),
  };
}

function namesIn(value: Value): unknown[][] {
  const [node] = liquid.parse("{{ nil }}");
  return node ? namesReadBy({ token: node.token, render: node.render, arguments: () => [value] }) : [];
}

/** Liquid itself passes over whatever follows the part that it understands. */
function parse(text: string): Value {
  const refuse = (why: string) => invalidAt("", `${quote(text.trim())} is not a condition: ${why}. ${FORM}`);
  const tokenizer = new Tokenizer(text, liquid.options.operators);
  let value: Value;
  try {
    value = new Value({ initial: tokenizer.readExpression(), filters: [] } as unknown as FilteredValue, liquid);
  } catch (error) {
    throw refuse(messageOf(error).replace(/, line:\d+, col:\d+$/, ""));
  }
  const rest = tokenizer.remaining().trim();
  if (rest !== "") throw refuse(`${quote(rest)} is not understood`);
  const words = value.initial.postfix.map((token) => ("operator" in token ? token.operator : undefined));
  const binary = words.filter((word) => word !== undefined && word !== "not");
  if (words.filter((word) => word === undefined).length !== binary.length + 1)
    throw refuse("a value or an operator is missing");
  // Liquid reads them from right to left, unlike any other language.
  if (words.includes("and") && words.includes("or"))
    throw refuse('it mixes "and" with "or"; give each alternative an entry of its own in "after"');
  return value;
}
