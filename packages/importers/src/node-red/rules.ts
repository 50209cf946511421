import { credentialsOf } from "../harvest/credentials.ts";
import { isScalar, type Late, type Value } from "./values.ts";

/** A rule of a switch node, with its operands. */
export interface Rule {
  operator: string;
  value: Value;
  upper: Value;
  ignoresCase: boolean;
}

type Test = (subject: unknown) => boolean;

const SIGNS = new Map(Object.entries({ eq: "==", neq: "!=", lt: "<", lte: "<=", gt: ">", gte: ">=" }));
const WITHOUT_OPERAND = new Map(
  Object.entries({ true: "== true", false: "== false", null: "== nil", nnull: "!= nil" }),
);
export const LONGEST_SUBJECT = 200;

/** Judges a known value as Node-RED would, with JavaScript's loose comparisons. */
export function testOf({ operator, value, upper, ignoresCase }: Rule): Test | undefined {
  if (!isScalar(value) || !isScalar(upper)) return undefined;
  const [operand, limit] = [value as number, upper as number];
  const ordered = (holds: (subject: number) => boolean) => holds as Test;
  // biome-ignore lint/suspicious/noDoubleEquals: there, 200 equals "200".
  const equals: Test = (subject) => subject == value;
  switch (operator) {
    case "eq":
      return equals;
    case "neq":
      return (subject) => !equals(subject);
    case "lt":
      return ordered((subject) => subject < operand);
    case "lte":
      return ordered((subject) => subject <= operand);
    case "gt":
      return ordered((subject) => subject > operand);
    case "gte":
      return ordered((subject) => subject >= operand);
    case "btwn":
      return ordered((subject) => (subject >= operand && subject <= limit) || (subject <= operand && subject >= limit));
    case "cont":
      return (subject) => String(subject).includes(String(value));
    case "regex":
      return patternTest(String(value), ignoresCase);
    case "true":
    case "false":
      return (subject) => subject === (operator === "true");
    case "null":
    case "nnull":
      return (subject) => (subject === undefined || subject === null) === (operator === "null");
    case "empty":
    case "nempty":
      return (subject) => typeof subject === "string" && (subject === "") === (operator === "empty");
    case "istype":
      return /^(string|number|boolean)$/.test(String(value)) ? (subject) => typeof subject === value : undefined;
    default:
      return undefined;
  }
}

/** Only a pattern that cannot backtrack for long is tried. */
function patternTest(pattern: string, ignoresCase: boolean): Test | undefined {
  const isSimple = pattern.length <= 60 && !/\)[*+{]/.test(pattern) && pattern.split(/[*+?{(]/).length <= 4;
  try {
    const expression = new RegExp(pattern, ignoresCase ? "i" : "");
    return isSimple ? (subject) => expression.test(String(subject)) : undefined;
  } catch {
    return undefined;
  }
}

/** The rule as a chain's condition, and its opposite. */
export function conditionsOf(subject: Late, { operator, value }: Rule): [holds: string, fails: string] | undefined {
  // Belfry parses a JSON response in any case, so little can be asked about its text.
  if (subject.form === "text" && !/^n?eq$/.test(operator)) return undefined;
  const operand = SIGNS.has(operator) ? operandOf(value, subject) : undefined;
  const comparison = operand ? `${SIGNS.get(operator)} ${operand}` : WITHOUT_OPERAND.get(operator);
  if (!comparison) return undefined;
  const holds = `${subject.name} ${comparison}`;
  const opposite = comparison.replace(/^[=!]/, (sign) => (sign === "=" ? "!" : "="));
  return [holds, opposite === comparison ? `not ${holds}` : `${subject.name} ${opposite}`];
}

function operandOf(value: Value, subject: Late): string | undefined {
  if (typeof value === "number" && /^-?[\d.]+$/.test(`${value}`)) return `${value}`;
  const isPlain = typeof value === "string" && /^[^"\\\p{Cc}]{0,200}$/u.test(value);
  return isPlain && credentialsOf(value, subject.path.at(-1)).length === 0 ? `"${value}"` : undefined;
}
