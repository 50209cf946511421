import { Bundle, type Converted, convertedDocument, LIMITS, read, unreadableYaml, yamlToJson } from "@belfry/model";
import { visit } from "jsonc-parser";
import * as yaml from "yaml";
import { readJson } from "../json.ts";
import { cleanText } from "../saved-text.ts";
import { locatedRefusal } from "./locate.ts";

const KEYS = "jobs|queues|calendars|vars|settings|secrets";
const KEY = new RegExp(`^(${KEYS})$`, "i");
const YAML_KEY = new RegExp(`^[ \\t{]*["']?(${KEYS})["']?[ \\t]*:`, "im");
const STARTS_AS_JSON = /^\s*\{\s*"/;

export function isBelfry(text: string): boolean {
  if (!STARTS_AS_JSON.test(text)) return !/^\s*\[/.test(text) && YAML_KEY.test(text);
  let hasKey = false;
  // Only the outermost keys count: other formats have "settings" too, further in.
  const outermost = (...[, , , , path]: [unknown, unknown, unknown, unknown, () => unknown[]]) => path().length === 0;
  try {
    visit(text, {
      onObjectBegin: outermost,
      onArrayBegin: outermost,
      onObjectProperty(key) {
        hasKey ||= KEY.test(key);
      },
    });
  } catch {
    // Nested too deeply for the stack, which the reader will say.
  }
  return hasKey;
}

/** Belfry's own format is all or nothing. */
export function readBundle(text: string): Bundle {
  const document = readDocument(text);
  try {
    return read(Bundle, document);
  } catch (error) {
    throw locatedRefusal(text, error);
  }
}

/** The YAML or JSON as a value that is not yet checked. */
export function readDocument(savedText: string): unknown {
  const text = cleanText(savedText);
  return STARTS_AS_JSON.test(text) ? readJson(text, { uniqueKeys: true }) : convertedDocument(convert(text));
}

function convert(text: string): Converted {
  try {
    return yamlToJson(yaml, text, LIMITS.bundleBytes);
  } catch (error) {
    throw unreadableYaml(error);
  }
}
