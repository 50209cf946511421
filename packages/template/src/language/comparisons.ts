import { defaultOperators, type Operators, toValue, toValueSync } from "liquidjs";

type Comparison = (left: unknown, right: unknown) => boolean;

const DECIMAL = /^-?\d+(\.\d+)?$/;
/** Longer ones are ids, which a double would round into each other. */
const MOST_DIGITS = 15;

const liquids =
  (name: string): Comparison =>
  (left, right) =>
    toValueSync((defaultOperators[name] as Comparison)(left, right));

/** Headers, queries and variables are text, so text that spells a number is one. */
function numberIn(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && DECIMAL.test(value) && value.length <= MOST_DIGITS ? Number(value) : undefined;
}

const equals: Comparison = (left, right) => {
  const [a, b] = [toValue(left), toValue(right)];
  if (typeof a === "string" && typeof b === "string") return a === b || liquids("==")(left, right);
  const spells = (text: unknown, value: unknown) =>
    typeof text === "string" &&
    (typeof value === "number" ? numberIn(text) === value : typeof value === "boolean" && text === `${value}`);
  return spells(a, b) || spells(b, a) || liquids("==")(left, right);
};

/** Numbers are in order, and so are texts such as dates. What is absent is neither less nor more than anything. */
const ordering =
  (holds: (sign: number) => boolean): Comparison =>
  (left, right) => {
    const [a, b] = [toValue(left), toValue(right)];
    const [x, y] = [numberIn(a), numberIn(b)];
    if (x !== undefined && y !== undefined) return holds(x - y);
    const areTexts =
      x === undefined && y === undefined && typeof a === "string" && typeof b === "string" && a !== "" && b !== "";
    return areTexts && holds(a === b ? 0 : a < b ? -1 : 1);
  };

export const COMPARISONS = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": ordering((sign) => sign < 0),
  "<=": ordering((sign) => sign <= 0),
  ">": ordering((sign) => sign > 0),
  ">=": ordering((sign) => sign >= 0),
  contains: (whole, part) =>
    Array.isArray(whole) ? whole.some((item) => equals(item, part)) : liquids("contains")(whole, part),
} satisfies Record<string, Comparison>;

const { and, or, not } = defaultOperators;

export const OPERATORS = { ...COMPARISONS, and, or, not } as Operators;
