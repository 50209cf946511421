import * as z from "zod";
import { type Fault, invalid } from "./refusal.ts";
import { didYouMean, plural, quote } from "./wording.ts";

/** An object that refuses unknown keys, naming the nearest known one. */
export function closedObject<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const explain = (key: string) =>
    `Unknown key ${quote(key)}.${didYouMean(key, known) || ` The keys are: ${known.join(", ")}.`}`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.slice(0, 3).map(explain).join(" ") : undefined),
  });
}

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

function notOneOf(value: unknown, allowed: readonly unknown[]): string {
  const names = allowed.map(String);
  const use = `Use ${names.length > 1 ? "one of: " : ""}${names.join(", ")}.`;
  if (value === undefined) return `This is required. ${use}`;
  return `${quote(value)} is not allowed.${typeof value === "string" ? didYouMean(value, names) : ""} ${use}`;
}

function outOfRange(origin: string, value: unknown, bound: "at least" | "at most", limit: number): string {
  if (origin === "array") return `The list must have ${bound} ${plural(limit, "item")}.`;
  if (origin !== "string") return `${quote(value)} is out of range: it must be ${bound} ${limit}.`;
  return value === "" ? "This must not be empty." : `The text must have ${bound} ${plural(limit, "character")}.`;
}

const explainIssue: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type": {
      const expected = TYPE_WORDS[issue.expected] ?? issue.expected;
      if (issue.input === undefined) return `This is required: give ${expected}.`;
      const needsQuotes = issue.expected === "string" && typeof issue.input !== "object";
      return `Expected ${expected}, but found ${quote(issue.input)}.${needsQuotes ? " Put it in quotes." : ""}`;
    }
    case "invalid_value":
      return notOneOf(issue.input, issue.values);
    case "invalid_key":
      return issue.issues[0]?.message;
    case "invalid_union":
      return typeof issue.discriminator === "string" && Array.isArray(issue.options)
        ? notOneOf((issue.input as Record<string, unknown>)[issue.discriminator], issue.options)
        : undefined;
    case "too_small":
      return outOfRange(issue.origin, issue.input, "at least", Number(issue.minimum));
    case "too_big":
      return outOfRange(issue.origin, issue.input, "at most", Number(issue.maximum));
    default:
      return undefined;
  }
};

/** Parses `input`, or throws a refusal that names each field, its value and the remedy. */
export function read<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: explainIssue });
  if (result.success) return result.data;
  throw invalid(result.error.issues.map(({ path, message }): Fault => ({ path: z.core.toDotPath(path), message })));
}
