import type { Json } from "@belfry/model";
import { namesCredential } from "@belfry/template";
import type { Draft } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import { literal } from "../harvest/literal.ts";
import { isScalar, Late, type Part, partsOf, TIMESTAMP, Unknown, type Value } from "./values.ts";

/** Stands where a disabled job lacks a value. */
export const BLANK = "UNKNOWN";

/** Writes the values of one job as templates, and keeps what they call for. */
export class Templates {
  /** Each completes "It needs …". */
  readonly needs = new Set<string>();
  /** The variables and secrets that the user must set. */
  readonly unset = new Set<string>();
  readonly params = new Map<string, Json>();

  constructor(
    private readonly draft: Draft,
    private readonly harvest: Harvest,
    private readonly hasUpstream: boolean,
  ) {}

  /** `isEncoded`: for a URL or a body, into which Node-RED puts values as they are. */
  text(value: Value, field: string, isEncoded = false): string {
    const parts = partsOf(value);
    return parts.map((part) => this.#part(part, field, isEncoded, parts.length > 1)).join("");
  }

  json(value: Value, field = ""): Json {
    if (Array.isArray(value)) return value.map((item) => this.json(item, field));
    if (value instanceof Map) return this.#record(value, (item, key) => this.json(item, key));
    if (value === TIMESTAMP) return this.text(value, field).replace(" }}", " | plus: 0 }}");
    return isScalar(value) ? this.draft.json(value ?? null, field) : this.text(value, field);
  }

  form(value: Value): Record<string, string> {
    return value instanceof Map ? this.#record(value, (item, key) => this.text(item, key)) : {};
  }

  /** A secret for a credential that the export lacks. */
  missing(field: string): string {
    const template = this.draft.missingSecret(field);
    this.unset.add(template.slice(3, -3));
    return template;
  }

  #record<Item extends Json>(members: Map<string, Value>, write: (item: Value, key: string) => Item) {
    const given = [...members].filter(([, item]) => item !== undefined);
    return Object.fromEntries(given.map(([key, item]) => [literal(key), write(item, key)]));
  }

  #part(part: Part, field: string, isEncoded: boolean, isOneOfSeveral: boolean): string {
    if (part instanceof Unknown) return this.#lack(part.what);
    if (part instanceof Late) return this.#late(part, field, isEncoded && part.form !== "query" ? " | raw" : "");
    if (isOneOfSeveral && /^(Bearer|Basic|Token) $/i.test(part)) return part;
    return isEncoded ? this.draft.encodedText(part, field) : this.draft.text(part, field);
  }

  #late(late: Late, field: string, raw: string): string {
    const [name, ...deeper] = late.path;
    if (late.isConfigured) return this.#configured(late, field, raw);
    if (late.form === "epoch") return `{{ ${late.name} | date: "%s%L" }}`;
    if (late.root === "upstream" && !this.hasUpstream) return this.#lack("a header of the call, which a hook drops");
    if (late.root === "params") {
      if (!name) return this.#lack('all that its caller sends, and a hook keeps only the fields in "params"');
      if (name === "token") return this.#lack('the field "token", which a hook takes for its own');
      this.params.set(name, deeper.length > 0 ? {} : "");
    }
    return `{{ ${late.name} }}`;
  }

  #configured({ root, path: [name = ""], value }: Late, field: string, raw: string): string {
    if (value !== undefined) return this.draft.secret(name, value, raw);
    const kind = root === "secrets" || namesCredential(field) ? "secrets" : "vars";
    if (kind === "secrets") this.draft.secretNames.add(name);
    else this.harvest.variable(name, null);
    this.unset.add(`${kind}.${name}`);
    return `{{ ${kind}.${name}${raw} }}`;
  }

  #lack(what: string): string {
    this.needs.add(what);
    return BLANK;
  }
}
