import * as z from "zod";
import { parseDuration, parsePositiveDuration } from "./duration.ts";
import { LIMITS } from "./limits.ts";
import { messageOf } from "./refusal.ts";
import { quote } from "./wording.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

function matching(pattern: RegExp, rule: string) {
  return z
    .string()
    .max(LIMITS.nameLength)
    .regex(pattern, { error: (issue) => `${quote(issue.input)} is not a valid name: ${rule}.` });
}

/** Names a job, queue, calendar or node. A name of dots alone would vanish from a URL's path. */
export const Name = matching(/^(?!\.+$)[\w.-]+$/, "use letters, digits, dot, dash and underscore");

/** Names a variable or secret, so that a template can write it after a dot. */
export const Identifier = matching(
  /^(?!__proto__$)[A-Za-z_][\w-]*$/,
  "start with a letter, then use letters, digits, dash and underscore",
);

function durationReadBy(parse: (text: string) => number) {
  return z
    .string({ error: (issue) => `Expected a duration with its unit, such as "90s", but found ${quote(issue.input)}.` })
    .max(100)
    .superRefine((text, context) => {
      try {
        parse(text);
      } catch (error) {
        context.addIssue({ code: "custom", message: messageOf(error), continue: false });
      }
    })
    .meta({ examples: ["90s", "1h30m", "2 minutes"] });
}

export const Duration = durationReadBy(parseDuration);
export const PositiveDuration = durationReadBy(parsePositiveDuration);

/** An instant as Belfry writes it: ISO 8601 in UTC, with milliseconds. */
export const Instant = z.string().meta({ format: "date-time" });

/** An instant as a caller writes it. */
export const InstantInput = z.iso.datetime({
  offset: true,
  error: (issue) => `${quote(issue.input)} is not an instant. Write it as 2027-03-01T09:00:00Z.`,
});

export function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1));
}

// Not z.json(): that would recurse through a hostile depth before any limit could speak.
export const JsonValue = z.unknown().refine((value) => nestsWithin(value, LIMITS.nesting), {
  error: `The value is nested more than ${LIMITS.nesting} levels deep. Flatten it.`,
}) as z.ZodType<Json, Json>;

export const Params = z.record(z.string(), JsonValue);
