import { invalidAt } from "@belfry/model";
import type { Field } from "../field.ts";
import { textField } from "./text.ts";

/** A header has no way to escape a line break, so one inside the value is refused. Space around it means nothing. */
export function headerField(source: string): Field<string> {
  return textField(source).map((text) => {
    const value = text.trim();
    if (/[^\t -~\u0080-\uffff]/.test(value)) {
      throw invalidAt("", "A header cannot hold a line break or a control character. Remove it, or use the body.");
    }
    return value;
  });
}
