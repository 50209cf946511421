import { invalidAt, isRecord, type Json, type JsonObject, Refusal } from "@belfry/model";
import { credentialsOf, splitAt } from "../harvest/credentials.ts";
import type { Draft } from "../harvest/draft.ts";
import { readJson } from "../json.ts";
import { PLACEHOLDER, type Property } from "./properties.ts";

/** `params` are no templates, so a parameter that holds a credential travels in the method's argument. */
export function parametersOf(property: Property | undefined, job: Draft): { params?: JsonObject; args: Json[] } {
  if (!property) return { args: [] };
  const holdsCredential = (value: Json, key: string): boolean => {
    if (typeof value === "object" && value !== null) {
      return Object.entries(value).some(([inner, item]) => holdsCredential(item, Array.isArray(value) ? key : inner));
    }
    const text = String(value ?? "");
    if (text.replace(PLACEHOLDER, "") === "") return false;
    return splitAt(text, [...credentialsOf(text, key), ...job.knownCredentials]).length > 1;
  };
  const entries = Object.entries(objectOf(property));
  const open = entries.filter(([key, value]) => !holdsCredential(value, key));
  const secret = entries.filter(([key, value]) => holdsCredential(value, key));
  const params = open.length > 0 ? { params: Object.fromEntries(open) } : {};
  if (secret.length === 0) return { ...params, args: [] };
  const names = secret.map(([key]) => key).join(", ");
  job.note("warning", `As secrets, these reach the module in its first argument, not in params: ${names}.`, {
    line: property.line,
  });
  return { ...params, args: [job.json(Object.fromEntries(secret))] };
}

function objectOf({ key, value }: Property): JsonObject {
  try {
    const parsed = readJson(value);
    if (isRecord(parsed)) return parsed;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw invalidAt(key, error.message.replace(/^Line \d+, column/, "At character"));
  }
  throw invalidAt(key, 'This must be a JSON object, such as {"shop": "north"}.');
}
