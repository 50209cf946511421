import { type Fault, faultOffset, faultsUnder, invalid, Refusal } from "@belfry/model";
import * as yaml from "yaml";
import { inWords, lineFinder, type Position } from "../position.ts";
import { cleanText } from "../saved-text.ts";

/** Finds where a fault stands in Belfry's YAML or JSON. */
export function faultLocator(savedText: string): (fault: Fault) => Position {
  const text = cleanText(savedText);
  const document = yaml.parseDocument(text, { uniqueKeys: false, stringKeys: true });
  const positionOf = lineFinder(text);
  return (fault) => positionOf(faultOffset(yaml, document, fault));
}

/** The refusal of a bundle, with each fault's line and column before its path. Any other error is thrown again. */
export function locatedRefusal(text: string, error: unknown): Refusal {
  const faults = faultsUnder("", error);
  const locate = faultLocator(text);
  const located = faults.map(({ path, message }): Fault => {
    const position = inWords(locate({ path, message }));
    return { path: path ? `${position}: ${path}` : position, message };
  });
  return new Refusal("invalid", invalid(located).message, { faults });
}
