import { Bundle, LIMITS, Refusal, read } from "@belfry/model";
import * as yaml from "yaml";
import { readJson } from "../json.ts";
import { locatedRefusal } from "./locate.ts";
import { yamlToJson } from "./yaml-to-json.ts";

const KEYS = "jobs|queues|calendars|vars|settings|secrets";
const YAML_KEY = new RegExp(`^[ \\t]*["']?(${KEYS})["']?[ \\t]*:`, "im");
const JSON_KEY = new RegExp(`[{,]\\s*["']?(${KEYS})["']?\\s*:`, "i");

export function isBelfry(text: string): boolean {
  return (/^\s*\{/.test(text) ? JSON_KEY : YAML_KEY).test(text);
}

/** Belfry's own format is all or nothing. */
export function readBundle(text: string): Bundle {
  const document = /^\s*\{\s*"/.test(text) ? readJson(text, { uniqueKeys: true }) : readYaml(text);
  try {
    return read(Bundle, document);
  } catch (error) {
    throw locatedRefusal(text, error);
  }
}

function readYaml(text: string): unknown {
  const converted = yamlToJson(yaml, text, LIMITS.bundleBytes);
  if ("json" in converted) return JSON.parse(converted.json);
  throw new Refusal("invalid", converted.fault);
}
