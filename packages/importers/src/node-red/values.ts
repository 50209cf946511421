import { type Json, LIMITS, parseExactJson } from "@belfry/model";
import { credentialsOf } from "../harvest/credentials.ts";

const MOST_PARTS = 5000;
const LONGEST_TEXT = 150_000;
const TEMPLATE_KEY = /^([A-Za-z_][\w-]*|\d+)$/;

/** A value that a run will know, by its name in a template. */
export class Late {
  constructor(
    readonly root: "upstream" | "params" | "vars" | "secrets" | "run",
    readonly path: readonly string[],
    /** `text`: a response that the flow has not parsed. `epoch`: an instant in milliseconds. `query`: to be encoded. */
    readonly form?: "text" | "epoch" | "query",
    /** The value of a secret that stands in the file. */
    readonly value?: string,
  ) {}

  get name(): string {
    return this.path.reduce((name, key) => (/^\d/.test(key) ? `${name}[${key}]` : `${name}.${key}`), `${this.root}`);
  }

  get isConfigured(): boolean {
    return this.root === "vars" || this.root === "secrets";
  }
}

/** A value that only Node-RED could know. `what` completes "It needs …". */
export class Unknown {
  constructor(readonly what: string) {}
}

export type Part = string | Late | Unknown;

/** Text of which some parts are not known yet. */
export class Joined {
  constructor(readonly parts: readonly Part[]) {}
}

type Scalar = string | number | boolean | null | undefined;

/** What can be told of a part of `msg` without running the flow. */
export type Value = Scalar | Late | Unknown | Joined | Value[] | Message;
export type Message = Map<string, Value>;

export const STATUS = new Late("upstream", ["statusCode"]);
export const RESPONSE_HEADERS = new Late("upstream", ["headers"]);
export const CALLBACK_URL = new Late("run", ["callbackUrl"]);
export const TIMESTAMP = new Late("run", ["slot"], "epoch");
const TOO_LARGE = new Unknown("a value that is too large to import");

export const isScalar = (value: Value): value is Scalar => typeof value !== "object" || value === null;

function fromJson(json: Json): Value {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(fromJson);
  return new Map(Object.entries(json).map(([key, member]) => [key, fromJson(member)]));
}

export function parseJson(text: string): Value {
  try {
    return fromJson(parseExactJson(text));
  } catch {
    return new Unknown("JSON that cannot be read");
  }
}

export function stringify(value: Value): Value {
  if (value instanceof Late && value.root === "upstream") return new Late("upstream", value.path, "text");
  let isKnown = true;
  const text = JSON.stringify(copy(value), (_, member: Value) => {
    if (member instanceof Late && member.value !== undefined) return member.value;
    if (member instanceof Late || member instanceof Unknown || member instanceof Joined) isKnown = false;
    return member instanceof Map ? Object.fromEntries(member) : member;
  });
  return isKnown ? text : new Unknown("JSON text made of values that only a run knows");
}

/** The same for two values only if they are equal. */
export const fingerprint = (value: unknown) =>
  JSON.stringify(value, (_, member) => (member instanceof Map ? { members: [...member] } : member));

/** A deep copy of bounded size, also of a value that contains itself. `change` sees each leaf. */
export function copy(value: Value, change: (leaf: Value) => Value = (leaf) => leaf): Value {
  let [partsLeft, textLeft] = [MOST_PARTS, 2 * LONGEST_TEXT];
  function visit(item: Value, depth: number): Value {
    const isContainer = Array.isArray(item) || item instanceof Map;
    if (!isContainer) for (const part of partsOf(item)) textLeft -= typeof part === "string" ? part.length : 50;
    else partsLeft -= Array.isArray(item) ? item.length : item.size;
    if (depth > 0 && (partsLeft < 0 || textLeft < 0 || depth >= LIMITS.nesting)) return TOO_LARGE;
    if (Array.isArray(item)) return item.map((member) => visit(member, depth + 1));
    if (item instanceof Map) return new Map(Array.from(item, ([key, member]) => [key, visit(member, depth + 1)]));
    return change(item);
  }
  return visit(value, 0);
}

export const copyMessage = (message: Message, change?: (leaf: Value) => Value) => copy(message, change) as Message;

export function partsOf(value: Value): readonly Part[] {
  if (value instanceof Joined) return value.parts;
  if (value instanceof Late || value instanceof Unknown) return [value];
  return [isScalar(value) ? String(value) : new Unknown("an object written as text")];
}

export function join(values: readonly Value[]): string | Joined | Unknown {
  const parts: Part[] = [];
  let length = 0;
  for (const value of values) {
    for (const part of partsOf(value)) {
      length += typeof part === "string" ? part.length : 1000;
      if (length > LONGEST_TEXT) return TOO_LARGE;
      if (typeof part === "string" && typeof parts.at(-1) === "string") parts.push(`${parts.pop()}${part}`);
      else if (part !== "") parts.push(part);
    }
  }
  return parts.every((part) => typeof part === "string") ? parts.join("") : new Joined(parts);
}

/** A credential stays one wherever it is put later, though only its first name gave it away. */
export function named(name: string, value: Value): Value {
  const isCredential = typeof value === "string" && credentialsOf(value, name)[0] === value;
  return isCredential ? new Late("secrets", [name], undefined, value) : value;
}

/** The keys of `a.b[0]["c"]`. A path that depends on another value has none. */
export function readPath(text: string): string[] | undefined {
  const path = text.trim().replace(/^msg\./, "");
  const steps = [...path.matchAll(/\.?([^.[\]"'\s]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/gy)];
  const isWhole = steps.reduce((length, [step]) => length + step.length, 0) === path.length;
  return isWhole && steps.length > 0 ? steps.map(([, ...keys]) => keys.join("")) : undefined;
}

export function valueAt(value: Value, path: readonly string[] | undefined): Value {
  return path ? path.reduce(memberOf, value) : new Unknown("a property whose name is computed");
}

function memberOf(value: Value, key: string): Value {
  if (value instanceof Map) return value.get(key);
  if (value instanceof Unknown) return value;
  if (Array.isArray(value) && /^\d+$/.test(key)) return value[Number(key)];
  if (key === "length") return new Unknown("the length of a value");
  if (!(value instanceof Late)) return undefined;
  if (value.form === "text") return new Unknown("a field of a response that the flow has not parsed");
  const hasMembers = value.root === "params" || value.root === "upstream";
  return hasMembers && TEMPLATE_KEY.test(key) && value.path.length < LIMITS.nesting
    ? new Late(value.root, [...value.path, key])
    : new Unknown("a field whose name a template cannot spell");
}

/** Sets a member, or with `undefined` deletes it. */
export function assign(target: Message, path: readonly string[], value: Value): void {
  let parent = target;
  for (const key of path.slice(0, -1)) {
    const child = parent.get(key);
    if (child === undefined && value === undefined) return;
    // Who adds a header after a request does not mean to send that response's headers along.
    const next = child === undefined || child === RESPONSE_HEADERS ? new Map() : child;
    if (!(next instanceof Map)) {
      parent.set(key, new Unknown("a response or list that the flow has changed"));
      return;
    }
    parent.set(key, next);
    parent = next;
  }
  const key = path.at(-1) ?? "";
  if (value === undefined) parent.delete(key);
  else parent.set(key, named(key, value));
}
