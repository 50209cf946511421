import { didYouMean, invalidAt, messageOf, quote, RunStatus, type TemplateScope } from "@belfry/model";
import { isTruthy, Tokenizer, TypeGuards, toValue, toValueSync, Value } from "liquidjs";
import { COMPARISONS, OPERATORS } from "./comparisons.ts";
import { namesReadBy } from "./insertion.ts";
import { liquid, RunContext } from "./liquid.ts";

export interface Condition {
  /** Throws if a variable that it names is not set. */
  holds(scope: TemplateScope): boolean;
  variableNames: string[];
}

const ROOTS = ["upstream", "vars"];
const UPSTREAM_FIELDS = ["job", "id", "status", "reason", "output", "statusCode", "exitCode", "headers"];
const FORM =
  "Write a comparison such as upstream.statusCode == 200, with ==, !=, <, >, <=, >= or contains, " +
  'and join comparisons with "and" or with "or".';

/** `n` is a name, `l` a literal and `c` a comparison; `!` is "not", and `&` joins. */
const WELL_FORMED = /^!?(nc[nl]|lcn|n)(&!?(nc[nl]|lcn|n))*$/;

const options = { ...liquid.options, operators: OPERATORS };

/** Reads the `if` of a chain. A part of the output or a header that is absent is nil; a mistyped name is refused. */
export function compileCondition(source: string): Condition {
  const text = (/^\s*\{\{(.*)\}\}\s*$/s.exec(source)?.[1] ?? source).trim();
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
  for (const [, status = ""] of text.matchAll(/upstream\.status\s*[=!]=\s*["']([^"']*)/g)) {
    if (RunStatus.safeParse(status).success) continue;
    throw invalidAt("", `No run has the status ${quote(status)}.${didYouMean(status, RunStatus.options)}`);
  }

  const variableNames = names.flatMap(([root, name]) => (root === "vars" && typeof name === "string" ? name : []));
  return {
    variableNames,
    holds(scope) {
      const unset = variableNames.find((name) => !Object.hasOwn(scope.vars, name));
      if (unset) throw invalidAt("", `Nothing is named vars.${unset}.`);
      const context = new RunContext(scope, options);
      return isTruthy(toValue(toValueSync(value.value(context, true))), context);
    },
  };
}

function namesIn(value: Value): unknown[][] {
  const [node] = liquid.parse("{{ nil }}");
  return node ? namesReadBy({ token: node.token, render: node.render, arguments: () => [value] }) : [];
}

/** Liquid gives an answer for nearly any row of words, so the form is checked here. */
function parse(text: string): Value {
  const refuse = (why: string) => invalidAt("", `${quote(text)} is not a condition: ${why}. ${FORM}`);
  const tokenizer = new Tokenizer(text, OPERATORS);
  const joiners = new Set<string>();
  let shape = "";
  try {
    for (const token of tokenizer.readExpressionTokens()) {
      const word = token.getText();
      if (TypeGuards.isQuotedToken(token) && (word.length < 2 || word.at(-1) !== word[0]))
        throw new Error("a quote is not closed");
      if (!TypeGuards.isOperatorToken(token)) shape += TypeGuards.isPropertyAccessToken(token) ? "n" : "l";
      else if (word in COMPARISONS) shape += "c";
      else if (word === "not") shape += "!";
      else {
        joiners.add(word);
        shape += "&";
      }
    }
  } catch (error) {
    throw refuse(messageOf(error).replace(/, line:\d+, col:\d+$/, ""));
  }
  const rest = tokenizer.remaining().trim();
  if (rest !== "") throw refuse(`${quote(rest)} is not understood`);
  if (!WELL_FORMED.test(shape)) throw refuse("each part must compare one name with one value");
  // Liquid reads them from right to left, unlike any other language.
  if (joiners.size > 1) throw refuse('it mixes "and" with "or"; give each alternative an entry of its own in "after"');
  return new Value(text, liquid);
}
