import { liquid } from "./liquid.ts";
import { hasTemplateSyntax } from "./template.ts";

/** The variables that the templates anywhere in a value name. */
export function variablesIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.entries(value).flat().flatMap(variablesIn);
  if (typeof value !== "string" || !hasTemplateSyntax(value) || !value.includes("vars")) return [];
  try {
    const paths = liquid.globalVariableSegmentsSync(value);
    return paths.flatMap(([root, name]) => (root === "vars" && typeof name === "string" ? name : []));
  } catch {
    // Not a template, such as shell text. A template that cannot be read is refused where it is used.
    return [];
  }
}
